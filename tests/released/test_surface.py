"""All that a release offered is still there, and can be called as it was."""

import ast
import copy
import pkgutil
import runpy
from collections import defaultdict
from pathlib import Path

import pytest

HERE = Path(__file__).parent
surface = runpy.run_path(str(HERE.parents[1] / "tools" / "surface.py"))["surface"]


def parsed(lines):
    """Each kind's names, with their parameters."""
    kinds = defaultdict(dict)
    for line in lines:
        kind, _space, rest = line.partition(" ")
        name, bracket, parameters = rest.partition("(")
        kinds[kind][name] = bracket + parameters
    return kinds


def arguments(signature):
    """The parameters by position, those by name, and the defaults."""
    args = ast.parse(f"def f{signature}: ...").body[0].args
    placed = [it.arg for it in args.posonlyargs + args.args]
    defaults = dict(zip(reversed(placed), reversed(args.defaults), strict=False))
    defaults |= {k.arg: v for k, v in zip(args.kwonlyargs, args.kw_defaults, strict=True) if v}
    named = {it.arg for it in args.args + args.kwonlyargs}
    starred = {star for star, it in (("*", args.vararg), ("**", args.kwarg)) if it}
    return placed, named | starred, {name: ast.unparse(it) for name, it in defaults.items()}


def takes_the_same_calls(old, new):
    if not old or not new:
        return not old
    (placed, named, defaults), (now_placed, now_named, now_defaults) = map(arguments, (old, new))
    added = {*now_placed, *now_named} - {*placed, *named, "*", "**"}
    return (
        now_placed[: len(placed)] == placed
        and named <= now_named
        and defaults.items() <= now_defaults.items()
        and added <= now_defaults.keys()
    )


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("(a, b=1, *, c=2)", True),
        ("(a=0, b=1, d=3, *, c=2, e=4)", True),
        ("(b=1, a=0, *, c=2)", False),
        ("(a, b, *, c=2)", False),
        ("(a, b=5, *, c=2)", False),
        ("(a, b=1)", False),
        ("(a, /, b=1, *, c=2)", False),
        ("(a, b=1, *, c=2, e)", False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(new, kept):
    assert takes_the_same_calls("(a, b=1, *, c=2)", new) == kept


@pytest.mark.parametrize("record", sorted(HERE.glob("surface-*.txt")), ids=lambda it: it.stem)
def test_nothing_that_was_released_has_gone_or_changed(record):
    released = parsed(record.read_text("utf-8").splitlines())
    now = parsed(surface(sorted({name.partition(":")[0] for name in released["python"]})))

    gone = [f"{kind} {it}" for kind in released for it in released[kind] if it not in now[kind]]
    assert gone == []
    changed = [
        f"{name}{old} is now {now['python'][name]}"
        for name, old in released["python"].items()
        if not takes_the_same_calls(old, now["python"][name])
    ]
    # An override receives every argument by position, so even an optional one would break it.
    changed += [
        f"{name}{old} is now {now['rule'][name]}"
        for name, old in released["rule"].items()
        if len(arguments(old)[0]) != len(arguments(now["rule"][name])[0])
    ]
    assert changed == []


@pytest.mark.parametrize("record", sorted(HERE.glob("surface-*.txt")), ids=lambda it: it.stem)
def test_a_released_named_tuple_unpacks_as_it_did_and_its_copies_lose_no_field(record):
    released = parsed(record.read_text("utf-8").splitlines())["python"]
    classes = {
        name: pkgutil.resolve_name(name) for name in released if "." not in name.split(":")[1]
    }
    tuples = {name: it for name, it in classes.items() if hasattr(it, "_fields")}
    assert "tavoliere.display:Gesture" in tuples
    for name, kind in tuples.items():
        fields = {field: field.upper() for field in kind._fields}
        made = kind(**fields)
        assert [*made] == [it.upper() for it in arguments(released[name])[0]], name
        assert copy.deepcopy(made)._asdict() == made._replace()._asdict() == fields
