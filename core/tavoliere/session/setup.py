"""`Setup`: the form that starts a game, in no medium. Every front end draws its own from it."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple, get_args, get_origin

from ..errors import BadData, TavoliereError, within
from ..language import _
from ..lists import all_of
from ..plugins.combining.combination import combination
from ..plugins.combining.lineage import lineage
from ..plugins.registry import games as installed_games
from ..rules.game import Game
from ..rules.options import Option, as_data, build
from ..text import folded, plain
from .typed import as_typed, is_list, list_example, read_typed


class Field(NamedTuple):
    """One option, with its texts in the current language.

    Attributes:
        option: Its declaration.
        label: What it means, in a few words.
        help: What it means, in a sentence, and for a list how to type one.
        rare: Should a form fold it away?
        text: What was typed in it, or else its value as it would be typed. Not safe to print.
        choices: The label of each text, if it takes only a few. Otherwise a value is typed.
        shown: Its value, as a person reads it.
    """

    option: Option
    label: str
    help: str
    rare: bool
    text: str
    choices: dict[str, str]
    shown: str

    @property
    def advice(self) -> str:
        """What it means, what can be typed, and its name in commands and files."""
        sentences = [self.help] if self.help else []
        if not self.choices and not is_list(self.option):
            sentences.append(_("It takes {allowed}.").format(allowed=self.option.allowed))
        return " ".join([*sentences, f"({self.option.name})"])


class SetupError(TavoliereError):
    """Why a game cannot start. Its `title` has the labels of the options `at_fault`."""

    def __init__(self, title: str, cause: str, at_fault: Sequence[str] = ()) -> None:
        super().__init__(title, cause, at_fault)
        self.title = title
        self.cause = cause
        self.at_fault = at_fault

    def _sentence(self) -> str:
        return f"{self.title} {self.cause}".strip()


def house_rules(game: Game, known: Mapping[str, Game] | None = None) -> dict[str, Game]:
    """The house rules that can be ticked for a game, among the `known` or else the installed."""
    included = lineage([game])
    return {
        name: rule
        for name, rule in (known or installed_games()).items()
        if rule.house_rule and rule.root is game.root and rule not in included
    }


class Setup:
    """What a person has chosen so far, which may be wrong. The rest of the form still works.

    Args:
        games: A game, and the house rules that are ticked.
        texts: What was typed for each changed option, the latest last.
        given: Values from elsewhere, such as the command line. The texts lie over them.
        reads_files: May a text name a file? Never where it comes from a browser.

    Attributes:
        game: As many of the games as go together, as one. Its defaults may need the `values`.
        texts: Those that are for this game's options. An unticked rule's are left out.
        values: The given and the typed values, as JSON data, even those that clash.
        options: The complete options, without the values that clash.
        error: Why the game cannot start, if it cannot.
    """

    def __init__(
        self,
        games: Sequence[Game],
        texts: Mapping[str, str] | None = None,
        *,
        given: Mapping[str, Any] | None = None,
        reads_files: bool = False,
    ) -> None:
        self._games = games
        self._given = given or {}
        self._reads_files = reads_files
        self.error: SetupError | None = None
        # The last games are dropped until the rest go together.
        for count in range(len(games), 0, -1):
            try:
                self.game = combination(games[:count])
                declared = self.game.declared_options
                self.texts = {
                    name: text for name, text in (texts or {}).items() if name in declared
                }
                self.values = {**self._given, **self._typed_values()}
                self.options = self._configured()
                break
            except TavoliereError as error:
                if count == 1:
                    raise
                title = _("These choices do not go together.")
                self.error = self.error or SetupError(title, str(error))

    @cached_property
    def player_counts(self) -> list[int]:
        return self.game.player_counts(self.options)

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The field of each option, by its name. The rare ones come last."""
        values = as_data(self.options)
        fields = [
            self._field(option, values[name])
            for name, option in self.game.declared_options.items()
            if self._reads_files or not option.read
        ]
        fields.sort(key=lambda field: field.rare)
        return {field.option.name: field for field in fields}

    def check(self, players: int | None = None) -> None:
        """Raise a `SetupError` unless the game can start, with so many players if that is known."""
        if self.error:
            raise self.error
        if players is not None:
            try:
                self.game.check_players(players, self.options)
            except TavoliereError as error:
                raise self._explained(error) from None

    def changed(self, name: str, text: str | None) -> "Setup":
        """The same with an option typed in, or with `None` as it usually is.

        A text that changes nothing is dropped, so that its option follows the others again.
        """
        declared = self.game.declared_options
        if name not in declared:
            raise BadData.not_among("option", name, declared)
        others = {other: kept for other, kept in self.texts.items() if other != name}
        usual = self._with_texts(others)
        if text is None or _means_usual(declared[name], text):
            return usual
        changed = self._with_texts(others | {name: text})
        if changed.error or usual.error or changed._as_typed(name) != usual._as_typed(name):
            return changed
        return usual

    def _with_texts(self, texts: Mapping[str, str]) -> "Setup":
        return Setup(self._games, texts, given=self._given, reads_files=self._reads_files)

    def _as_typed(self, name: str) -> str:
        return as_typed(self.game.declared_options[name], as_data(self.options)[name])

    def _typed_values(self) -> dict[str, Any]:
        values = {}
        for name, text in self.texts.items():
            option = self.game.declared_options[name]
            if _means_usual(option, text):
                continue
            try:
                with within("options"):
                    values[name] = self._read(option, text)
            except BadData as error:
                self.error = self.error or self._explained(error)
        return values

    def _read(self, option: Option, text: str) -> Any:
        if option.read and not self._reads_files:
            cause = _("This option names a file, so set it on the command line.")
            raise BadData(option.name, cause)
        choices = _choices(self.game, option)
        if not choices:
            return read_typed(option, text)
        text = text.strip()
        for value in choices:
            if text == as_typed(option, value):
                return value
        for value, label in choices.items():
            if folded(text) == folded(label):
                return value
        try:
            return read_typed(option, text)
        except BadData:
            raise BadData.not_among(option.name, text, choices.values()) from None

    def _configured(self) -> Any:
        """Values are dropped until the rest go together: of those at fault, the latest first."""
        values = dict(self.values)
        while True:
            try:
                options = self.game.configure(values)
                self._check_room(options)
                return options
            except TavoliereError as error:
                self.error = self.error or self._explained(error)
                if not values:
                    return self._without_clashing_defaults()
                _drop_suspect(values, error)

    def _without_clashing_defaults(self) -> Any:
        """A variant's defaults may clash with a house rule. A typed value can still mend that."""
        defaults = dict(self.game.default_values)
        while True:
            try:
                options = build(self.game.options, defaults)
                self._check_room(options)
                return options
            except TavoliereError as error:
                if not defaults:
                    raise
                _drop_suspect(defaults, error)

    def _check_room(self, options: Any) -> None:
        """Raise an error unless some number of players can play."""
        self.game.check_players(self.game.player_counts(options)[0], options)

    def _explained(self, error: TavoliereError) -> SetupError:
        """The same error, with its options called as the form calls them."""
        declared = self.game.declared_options
        at_fault = [name for name in _options_named(error) if name in declared]
        if not at_fault or not isinstance(error, BadData):
            return SetupError("", str(error))
        if len(at_fault) == 1:
            title = _("Look again at {options}.")
        else:
            title = _("{options} do not go together.")
        labels = all_of([f"“{label_of(self.game, declared[name])}”" for name in at_fault])
        return SetupError(title.format(options=labels), plain(error.cause), at_fault)

    def _field(self, option: Option, value: Any) -> Field:
        name = option.name
        text = "" if option.read else as_typed(option, value)
        labels = _choices(self.game, option)
        choices = {as_typed(option, key): label for key, label in labels.items()}
        if choices and (value is None or (option.default is None and name in self.texts)):
            choices[""] = _("as usual")
        help = plain(self.game.gettext(option.help))
        if is_list(option):
            help = f"{help} {list_example(option)}".strip()
        return Field(
            option=option,
            label=label_of(self.game, option),
            help=help,
            # What a variant or the command line has set is worth seeing.
            rare=option.rare and name not in self.game.defaults and name not in self._given,
            text=self.texts.get(name, text),
            choices=choices,
            shown=value_in_words(self.game, option, value),
        )


def label_of(game: Game, option: Option) -> str:
    """What an option is called, in a few words."""
    label = option.label or option.name.replace("_", " ").capitalize()
    return plain(game.gettext(label))


def value_in_words(game: Game, option: Option, value: Any) -> str:
    """An option's value, given as JSON data, as a person reads it."""
    choices = _choices(game, option)
    return choices[value] if choices and value is not None else _shown(option, value)


def _choices(game: Game, option: Option) -> dict[Any, str]:
    """The label of each value, if there are only a few."""
    if option.type is bool:
        return {True: _("yes"), False: _("no")}
    if get_origin(option.type) is not Literal:
        return {}
    labels = {value: option.choices.get(value, str(value)) for value in get_args(option.type)}
    return {value: plain(game.gettext(label)) for value, label in labels.items()}


def _means_usual(option: Option, text: str) -> bool:
    """A blank leaves an option alone, unless it can be an empty list or an empty text."""
    can_be_empty = not option.read and (is_list(option) or option.type is str)
    return not text.strip() and not can_be_empty


def _shown(option: Option, value: Any) -> str:
    if value is None:
        return _("as usual")
    if option.read:
        return _("from a file")
    if value == []:
        return _("none")
    return plain(as_typed(option, value))


def _drop_suspect(values: dict[str, Any], error: TavoliereError) -> None:
    """Take out the latest value that the error names, or else the latest of all."""
    blamed = _options_named(error)
    suspects = [name for name in values if name in blamed] or list(values)
    del values[suspects[-1]]


def _options_named(error: TavoliereError) -> list[str]:
    return re.findall(r"options\.(\w+)", error.field) if isinstance(error, BadData) else []
