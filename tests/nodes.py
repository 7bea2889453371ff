"""Reading the trees that Python sends."""


def text_of(nodes):
    """What a list of nodes reads as."""
    runs = (run for node in nodes if isinstance(node, list) for run in node)
    own = "".join(run if isinstance(run, str) else run.get("verbatim", "") for run in runs)
    inner = (text_of(node.get("children", [])) for node in nodes if isinstance(node, dict))
    return " ".join(filter(None, [own, *inner]))


def walk(value):
    """Every object in a reply."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from walk(each)


def tagged(reply, tag):
    return [node for node in walk(reply) if node.get("tag") == tag]


def by_id(reply, name):
    return next(node for node in walk(reply) if node.get("attributes", {}).get("id") == name)
