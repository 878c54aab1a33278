"""A scene, its entities and components, and the systems that act on them."""
