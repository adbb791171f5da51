"""The language of each thread and task, and the cache of compiled catalogues."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tavoliere.language import current_language, set_language, speaking


def elsewhere():
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(current_language).result()


def test_speaking_is_for_one_thread_and_the_default_is_for_all():
    with speaking("it"):
        assert (current_language(), elsewhere()) == ("it", "en")
    set_language("it")
    with speaking("en"):
        assert (current_language(), elsewhere()) == ("en", "it")
    assert current_language() == "it"


def test_tasks_speak_their_own_languages_at_once():
    async def heard(language, both):
        with speaking(language):
            await both.wait()
            spoken = current_language()
            await both.wait()
            return spoken

    async def together():
        both = asyncio.Barrier(2)
        return await asyncio.gather(heard("it", both), heard("en", both))

    assert asyncio.run(together()) == ["it", "en"]


def test_a_catalogue_is_compiled_once_for_each_version_of_it(tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "greeter.py").write_text(
        "import sys, tavoliere\n"
        "tavoliere.language.set_language('it')\n"
        "print(tavoliere.Catalogue(__name__).gettext('Hello'), 'babel' in sys.modules)"
    )

    def greeting(translation):
        (tmp_path / "locale" / "it.po").write_text(f'msgid "Hello"\nmsgstr "{translation}"\n')
        environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
        command = [sys.executable, tmp_path / "greeter.py"]
        return subprocess.check_output(command, env=environment, text=True).strip()

    assert [greeting(text) for text in ("Ciao", "Ciao", "Ehi!")] == [
        "Ciao True",
        "Ciao False",
        "Ehi! True",
    ]
    (cached,) = (tmp_path / "cache").glob("tavoliere/catalogues/*")
    cached.write_bytes(cached.read_bytes()[:-3])
    assert greeting("Ehi!") == "Ehi! True"
