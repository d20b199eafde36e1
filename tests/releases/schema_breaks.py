"""Lists what a new OpenAPI schema would break for a program written against an old one."""

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    return list(_Comparison(old, new).routes())


def _resolved(document, shape):
    """The shape itself, without the references and one-part `allOf`s around it."""
    rest = {key: value for key, value in shape.items() if key not in ("$ref", "allOf")}
    if "$ref" in shape:
        return _resolved(document, document["components"]["schemas"][shape["$ref"].rpartition("/")[2]]) | rest
    if "allOf" in shape:
        [inner] = shape["allOf"]
        return _resolved(document, inner) | rest
    return shape


def _parameters(operation):
    """As one object, so that they are compared like a body's fields."""
    named = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def routes(self):
        for path, operations in self.old["paths"].items():
            for method, old in operations.items():
                place = f"{method.upper()} {path}"
                if new := self.new["paths"].get(path, {}).get(method):
                    yield from self.operation(place, old, new)
                else:
                    yield f"{place} is gone"

    def operation(self, place, old, new):
        yield from self.shape(place, _parameters(old), _parameters(new), is_request=True)
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        if new_body.get("required") and not old_body.get("required"):
            yield f"{place} body is newly required"
        yield from self.content(f"{place} body", old_body, new_body, is_request=True)
        for status, response in old["responses"].items():
            if status in new["responses"]:
                yield from self.content(f"{place} {status}", response, new["responses"][status], False)
            else:
                yield f"{place} {status} is gone"

    def content(self, place, old, new, is_request):
        for kind, media in old.get("content", {}).items():
            if kind in new.get("content", {}):
                yield from self.shape(place, media["schema"], new["content"][kind]["schema"], is_request)
            else:
                yield f"{place} as {kind} is gone"

    def shape(self, place, old, new, is_request):
        old, new = _resolved(self.old, old), _resolved(self.new, new)
        if any(old.get(key) != new.get(key) for key in ("type", "format")):
            yield f"{place} has another type"
            return
        # A request may come to allow more, and a response to promise more, but not the other way round.
        narrow, wide = (old, new) if is_request else (new, old)
        if narrow.get("nullable") and not wide.get("nullable"):
            yield f"{place} {'may no longer' if is_request else 'may now'} be null"
        for name in sorted(set(wide.get("required", [])) - set(narrow.get("required", []))):
            yield f"{place}.{name} is {'newly required' if is_request else 'no longer promised'}"
        if "enum" in new and not set(old.get("enum", [object()])) <= set(new["enum"]):
            yield f"{place} has lost a choice"
        if is_request:
            yield from _tightened(place, old, new)
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.shape(f"{place}.{name}", field, new["properties"][name], is_request)
            else:
                yield f"{place}.{name} is gone"
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self.shape(f"{place}[]", old[key], new.get(key) or {}, is_request)


def _tightened(place, old, new):
    for bounds, sign in ((LOWER_BOUNDS, 1), (UPPER_BOUNDS, -1)):
        for bound in bounds:
            if bound in new and (bound not in old or sign * new[bound] > sign * old[bound]):
                yield f"{place} has a tighter {bound}"
