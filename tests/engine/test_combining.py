"""Extensions that were written without knowing of one another, combined."""

import json
import sys
from functools import cached_property
from types import ModuleType

import attrs
import pytest

import tavoliere
from playing import played, standing
from tavoliere import BadData, Part, Rules, TavoliereError, combine, option, phase, rounds
from tavoliere.files.scenarios import read_scenario, scenario_text
from tavoliere.language import speaking
from tavoliere.plugins.combining.clashes import overridden_by_several
from tavoliere.rules.rulebook import rulebook
from tavoliere_alligators import ALLIGATORS, AlligatorsOptions, Town
from tavoliere_alligators.notation import TO
from tavoliere_alligators.words import AlligatorsWords

FLOW = ALLIGATORS.flow


def extension(name, parent=ALLIGATORS, **changes):
    return parent.extend(id=name, title=name.title(), **changes)


@pytest.fixture
def rules_in(tmp_path, monkeypatch):
    """Makes `Rules` in a folder of their own, with these files in it."""

    def make(name, files):
        for path, text in files.items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_text(text, "utf-8")
        module = ModuleType(name)
        module.__file__ = str(tmp_path / name / "__init__.py")
        monkeypatch.setitem(sys.modules, name, module)
        return Rules(name)

    return make


def weather(name, change, slots=False, **changes):
    """An extension with an option, a part and a phase, which also changes the speeds."""
    rules = Rules(__name__)
    rules.override("speed")(lambda usual, town, body: change(usual(town, body)))
    part = attrs.make_class(name, {"days": attrs.field(default=0)}, bases=(Part,))
    part.__annotations__ = {"days": int}

    def count(town, seat):
        town.part(part).days += getattr(town.options, name)

    count.__name__ = f"count_{name}"

    @attrs.frozen(slots=slots, kw_only=True, these={name: option(1, "Days.")})
    class Options(AlligatorsOptions):
        __annotations__ = {name: int}

        def complete(self):
            if getattr(self, name) == 13:
                raise BadData(name, "Unlucky.")
            return super().complete()

    flow = FLOW.insert(phase(name, rules.step(count)), after="turns")
    return extension(name, rules=rules, options=Options, parts={name: part}, flow=flow, **changes)


RAIN = weather("rain", lambda speed: speed + 1, defaults={"dice": 2, "sides": 3})
WIND = weather("wind", lambda speed: speed * 2, defaults={"dice": 3})


def test_options_defaults_parts_and_phases_all_merge():
    game = combine(RAIN, "village", WIND)
    assert (game.id, game.name, game.parent) == (
        "rain+village+wind",
        "Rain + The Village + Wind",
        ALLIGATORS,
    )
    assert list(game.flow.by_name) == ["setup", "turns", "rain", "wind", "alligators"]
    match = played(game, options={"rain": 2, "wind": 5}, until="alligators")
    options, village = match.options, tavoliere.games()["village"].configure()
    assert (options.dice, options.sides, options.rays) == (3, 3, village.rays)
    assert (match.view()["rain"], match.view()["wind"]) == ({"days": 2}, {"days": 5})


@pytest.mark.parametrize(("games", "steps"), [((RAIN, WIND), 12), ((WIND, RAIN), 11)])
def test_a_later_override_lies_over_an_earlier_one(games, steps):
    game = combine(*games)
    view = tavoliere.start(game, position={"alligators": [[1]]}).view()
    assert view["alligators_next"] == [[1 + 5 * steps]]
    assert overridden_by_several(game) == {"speed": [member.id for member in games]}


@pytest.mark.parametrize("slots", [False, True])
@pytest.mark.parametrize("unlucky", ["hail", "snow"])
def test_each_options_class_still_checks_its_own(slots, unlucky):
    game = combine(weather("hail", int, slots), weather("snow", int, slots))
    assert game.configure({"hail": 2}).speeds == (5, 4, 3, 2, 1)
    with pytest.raises(BadData, match=f"{unlucky}: Unlucky"):
        game.configure({unlucky: 13})
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        game.configure().hail = 3


def test_subclasses_of_the_state_and_of_presenters_merge():
    @attrs.define
    class Foggy(Town):
        fog: int = 1

        def score(self):
            (sheet := super().score()).add("Fog", [self.fog] * self.seats)
            return sheet

    @attrs.define
    class Icy(Town):
        ice: int = 10

        def score(self):
            (sheet := super().score()).add("Ice", [self.ice] * self.seats)
            return sheet

    @attrs.frozen(kw_only=True)
    class Slotted(AlligatorsOptions):
        depth: int = option(3, "Depth.")

        @cached_property
        def double(self):
            return 2 * self.depth

    def words(mark):
        class Marked(AlligatorsWords):
            def phase(self, name):
                return super().phase(name) + mark

        return Marked

    game = combine(
        extension("fog", state=Foggy, words=words("?"), options=Slotted),
        extension("ice", state=Icy, words=words("!")),
        weather("hail", int, slots=True),
    )
    match = tavoliere.start(game).copy()
    assert (match.score_sheet().scores, match.options.double) == ([11, 11], 6)
    assert tavoliere.display.Words.of(game).phase("turns") == "Turns?!"


def test_what_two_have_in_common_counts_once():
    storm = extension("storm", RAIN, defaults={"rain": 4})
    assert combine(RAIN, storm, "alligators") is combine(storm) is storm
    assert combine(RAIN, WIND, RAIN) is combine(combine(RAIN, WIND), WIND) is combine(RAIN, WIND)
    game = combine(storm, extension("drizzle", RAIN, defaults={"sides": 2}), WIND)
    assert list(game.flow.by_name) == ["setup", "turns", "rain", "wind", "alligators"]
    assert (game.configure().rain, game.configure().sides) == (4, 2)


def test_removed_and_moved_phases_and_endings_merge():
    turns, hunt = FLOW.phases
    swapped = extension("swapped", flow=rounds(hunt, turns, setup=FLOW.setup))
    assert list(combine(RAIN, swapped).flow.by_name) == ["setup", "alligators", "rain", "turns"]
    calm = extension("calm", flow=FLOW.without("alligators"))
    assert list(combine(calm, RAIN).flow.by_name) == ["setup", "turns", "rain"]

    def ends_after(name, round):
        end = (rules := Rules(__name__)).ending(name)
        flow = FLOW._replace(until=lambda town: end if town.round == round else None)
        return extension(name, rules=rules, flow=flow)

    assert played(combine(ends_after("soon", 1), ends_after("late", 2))).result.reason == "soon"
    assert played(combine(ends_after("late", 2), ends_after("soon", 1))).result.reason == "soon"


def test_pages_and_translations_merge(rules_in):
    def paged(name, number, italian):
        page = f"## {name}\n### {number} {name}\nText."
        header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        catalogue = f'{header}msgid "{name.title()}"\nmsgstr "{italian}"\n'
        files = {"pages/en/rules.md": page, "locale/it.po": catalogue}
        return extension(name, rules=rules_in(name, files))

    game = combine(paged("fog", "X1", "Nebbia"), paged("ice", "Y1", "Ghiaccio"))
    assert list(rulebook(game).rules)[-2:] == ["X1", "Y1"]
    with speaking("it"):
        assert game.name == "Nebbia + Ghiaccio"
    with pytest.raises(TavoliereError, match=r"Fog \(fog\) and Mud \(mud\).* the rule X1"):
        combine(game, paged("mud", "X1", "Fango"))


def with_rules(name, declare):
    declare(rules := Rules(__name__))
    return extension(name, rules=rules)


def with_option(name):
    @attrs.frozen(slots=False, kw_only=True)
    class Options(AlligatorsOptions):
        depth: int = option(1, "Depth.")

    return extension(name, options=Options)


def passing_on(usual, *arguments):
    return usual(*arguments)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (with_option, "both add the option depth"),
        (
            lambda name: with_rules(name, lambda r: r.move(f"dig {{{name}}}")),
            "both add the move dig ONE",
        ),
        (
            lambda name: with_rules(name, lambda r: r.decline("walk", TO)),
            "what the move to CELL does",
        ),
        (lambda name: with_rules(name, lambda r: r.event("dug")), "both add the event dug"),
        (lambda name: with_rules(name, lambda r: r.ending("dusk")), "a rule called dusk"),
        (lambda name: extension(name, flow=FLOW.reorder("turns", list)), "the phase turns"),
        (
            lambda name: extension(name, flow=FLOW.insert(phase("tide", title=name))),
            "the phase tide",
        ),
        (lambda name: extension(name, parts={"mud": type(name, (Part,), {})}), "a part called mud"),
        (lambda name: extension(name, excludes=["one"] * (name == "two")), "two excludes one"),
        (lambda name: extension(name, players=(2, 2) if name == "one" else (3, 4)), "no number"),
        (
            lambda name: with_rules(
                name, lambda r: r.drop("hunt") if name == "one" else r.override("hunt")(passing_on)
            ),
            "one overrides hunt",
        ),
        (
            lambda name: extension(
                name, defaults={"rays": 8} if name == "one" else {"max_length": 9}
            ),
            "With 8 rays",
        ),
        (
            lambda name: extension(
                name, tavoliere.games()["galaxy" if name == "one" else "village"]
            ),
            "different games",
        ),
    ],
)
def test_two_that_clash_are_refused_in_a_sentence_that_names_both(make, cause):
    with pytest.raises(TavoliereError, match=cause) as refused:
        combine(make("one"), make("two"))
    assert "One (one)" in str(refused.value) and "Two (two)" in str(refused.value)


def test_a_variant_file_extends_a_list(install, home):
    install(RAIN, WIND)
    text = 'extends = ["village", "rain", "wind"]\n[options]\nwind = 3'
    (home / "gale.toml").write_text(text)
    before = {"alligators", "village", "rain", "wind", "gale"}
    gale = tavoliere.games()["gale"]
    assert not [name for name in tavoliere.games().keys() - before if "rain" in name]
    assert (gale.parent, [member.id for member in gale.combined]) == (
        ALLIGATORS,
        ["village", "rain", "wind"],
    )
    assert (gale.base.id, gale.configure().wind) == ("rain+wind", 3)
    assert combine("gale", "rain").id == "gale"
    (home / "gust.toml").write_text('extends = "rain+wind"')
    assert tavoliere.games()["gust"].base is gale.base


@pytest.mark.parametrize("extends", ["[]", "[3]", '["village", "galaxy"]', '["village", "nope"]'])
def test_a_bad_list_names_the_file_and_the_key(extends, tmp_path):
    (tmp_path / "bad.toml").write_text(f"extends = {extends}")
    with pytest.raises(TavoliereError, match=r"bad\.toml.*extends"):
        tavoliere.start(tmp_path / "bad.toml")


def test_defaults_that_do_not_go_together_are_blamed_on_the_two_that_gave_them(install, tmp_path):
    install(extension("slow", defaults={"speeds": [1, 1, 1, 1, 1]}), RAIN)
    blame = r"The Village \(village\) and Slow \(slow\) cannot be combined"
    with pytest.raises(TavoliereError, match=f"^{blame}"):
        combine("village", "slow", "rain")
    path = tmp_path / "mix.toml"
    path.write_text('extends = ["village", "slow", "rain"]\n')
    with pytest.raises(TavoliereError, match=f"extends: {blame}"):
        tavoliere.start(path)
    path.write_text(path.read_text() + "[options]\nspeeds = [3, 2, 1]\n")
    assert tavoliere.start(path).options.speeds == (3, 2, 1)


def test_a_save_and_a_scenario_name_what_was_combined(install, tmp_path):
    install(RAIN, WIND)
    match = played(combine("village", "rain", "wind"), 20)
    match.save(tmp_path / "game.json")
    data = json.loads((tmp_path / "game.json").read_text())
    assert (data["game"], data["variant"]["id"]) == ("rain+wind", "village+rain+wind")
    loaded = tavoliere.load(tmp_path / "game.json")
    assert (standing(loaded), loaded.game.name) == (standing(match), "The Village + Rain + Wind")
    (tmp_path / "game.toml").write_text(scenario_text(match))
    assert read_scenario(tmp_path / "game.toml").run().passed


def test_a_save_says_which_game_is_missing(install, tmp_path):
    install(RAIN)
    tavoliere.start(combine(RAIN, WIND)).save(tmp_path / "game.json")
    with pytest.raises(TavoliereError, match='No game called "wind" is installed'):
        tavoliere.load(tmp_path / "game.json")


def test_a_later_drop_lies_over_an_override_and_is_listed():
    kept = with_rules("kept", lambda rules: rules.override("draw_reward")(passing_on))
    game = combine(kept, "tombola")
    assert overridden_by_several(game) == {"draw_reward": ["kept", "tombola"]}
    assert "drew" not in {event.kind for event in played(game).events()}


def test_one_excluded_id_needs_no_list():
    assert combine(extension("poor"), extension("rich", excludes="poorer")).id == "poor+rich"
