"""The systems of every scene. `Scene.systems` lists their order."""
