# The manual, with the rules of the installed games. `tavoliere docs build` makes the rules alone.
INHERIT: cli/tavoliere_site/mkdocs.yml

hooks: [docs/hooks.py]
exclude_docs: |
  *.py
  __pycache__/
watch: [cli, core, examples, plugins]

plugins:
  mkdocstrings:
    handlers:
      python:
        paths: [core, plugins]
        options:
          docstring_section_style: list
          filters: public
          heading_level: 3
          members_order: source
          separate_signature: true
          show_root_toc_entry: false
          show_signature_annotations: true
          show_source: false

markdown_extensions:
  pymdownx.snippets: { check_paths: true, dedent_subsections: true }

# Each entry is a pattern for the pages not listed before it. The hook adds the games at the end.
nav:
  - Manual:
      - index.md
      - Playing:
          - playing.md
          - house-rules.md
          - full-screen.md
          - hosting.md
          - saving.md
          - referee.md
          - bots.md
      - Making games:
          - guides/index.md
          - guides/workshop.md
          - guides/variants.md
          - guides/mixing.md
          - guides/changed-rule.md
          - guides/engine.md
          - guides/components.md
          - guides/traditional.md
          - guides/turns.md
          - guides/kit-game.md
          - guides/conquest.md
          - guides/kit.md
          - guides/lesson.md
          - guides/check.md
          - rules-site.md
          - playable-site.md
      - Measuring games:
          - lab.md
          - guides/dev.md
          - guides/balancing.md
          - learning.md
      - Reference:
          - commands.md
          - formats.md
          - rules-in-files.md
          - python.md
          - reference.md
      - The project:
          - architecture.md
          - performance.md
          - contributing.md
          - translating.md
          - credits.md
          - "*.md"
