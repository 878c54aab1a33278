"""Making cases. A released code keeps its case, so no change here may alter what a code gives (AG-45)."""
