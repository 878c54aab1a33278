"""Tiled's JSON maps, tilesets and templates, rewritten as the XML that Tiled would have saved.

`extend` is given lists, since it turns any error in a generator into a TypeError of its own.
"""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement

_LAYERS = {"tilelayer": "layer", "objectgroup": "objectgroup", "group": "group", "imagelayer": "imagelayer"}


def as_xml(document: Any) -> Element:
    """Raises ValueError if a part has the wrong shape."""
    kind = _object(document).get("type") or ("map" if "layers" in document else "tileset")
    if kind == "tileset":
        return _tileset(document)
    root = _element(str(kind), document)
    root.extend([_tileset(one) for one in [*_objects(document, "tilesets"), *filter(None, [document.get("tileset")])]])
    root.extend([_layer(one) for one in _objects(document, "layers")])
    if "object" in document:
        root.append(_thing(document["object"]))
    properties = SubElement(root, "properties")
    if isinstance(named := document.get("properties"), dict):  # Before Tiled 1.2.
        document = {"properties": [{"name": name, "value": value} for name, value in named.items()]}
    properties.extend([_element("property", one) for one in _objects(document, "properties")])
    return root


def _object(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"a {type(value).__name__} stands where an object should")
    return value


def _objects(owner: dict[str, Any], key: str) -> Iterator[dict[str, Any]]:
    values = owner.get(key) or []
    if not isinstance(values, list):
        raise ValueError(f"its {key} are not a list")
    return map(_object, values)


def _element(tag: str, values: Any) -> Element:
    plain = {key: value for key, value in _object(values).items() if isinstance(value, str | int | float)}
    return Element(tag, {key: str(int(value) if isinstance(value, bool) else value) for key, value in plain.items()})


def _pictured(tag: str, values: Any) -> Element:
    element = _element(tag, values)
    if "image" in element.attrib:
        sizes = {side: size for side in ("width", "height") if (size := element.get(f"image{side}"))}
        SubElement(element, "image", sizes, source=element.attrib["image"])
    return element


def _tileset(values: Any) -> Element:
    tileset = _pictured("tileset", values)
    tileset.attrib.pop("type", None)
    if isinstance(numbered := values.get("tiles"), dict):  # Before Tiled 1.2.
        values = {"tiles": [_object(tile) | {"id": number} for number, tile in numbered.items()]}
    tileset.extend([_pictured("tile", tile) for tile in _objects(values, "tiles")])
    return tileset


def _thing(values: Any) -> Element:
    thing = _element("object", values)
    if corners := [*_objects(values, "polygon"), *_objects(values, "polyline")]:
        SubElement(thing, "polygon", points=" ".join(f"{corner.get('x')},{corner.get('y')}" for corner in corners))
    thing.extend([Element(shape) for shape in ("point", "text") if values.get(shape)])
    return thing


def _layer(values: dict[str, Any]) -> Element:
    layer = _element(_LAYERS.get(str(values.get("type")), "unknown"), values)
    layer.extend([_layer(one) for one in _objects(values, "layers")])
    layer.extend([_thing(one) for one in _objects(values, "objects")])
    if layer.tag == "layer":
        data = SubElement(
            layer, "data", encoding=layer.get("encoding", "csv"), compression=layer.get("compression", "")
        )
        data.text = _cells(values)
        for piece in _objects(values, "chunks"):
            data.append(chunk := _element("chunk", piece))
            chunk.text = _cells(piece)
    return layer


def _cells(values: dict[str, Any]) -> str:
    cells = values.get("data", "")
    return ",".join(map(str, cells)) if isinstance(cells, list) else str(cells)
