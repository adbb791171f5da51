# What the rules site and the project's manual have in common.
site_name: Tavoliere
# Plain file names work on any host, under any path, and from a disk.
use_directory_urls: false

theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.prune
    - navigation.tabs
    - toc.follow
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny }

extra:
  alternate: true # partials/alternate.html makes the links
extra_css:
  - assets/site.css
  - assets/stepper.css
  - assets/glossary.css
  - assets/aid.css
  - assets/play.css
  - assets/print.css
extra_javascript:
  - assets/site.js
  - assets/stepper.js
  - assets/search/search.js

plugins:
  search: {} # cuts the pages into sections, from which search.py makes the index

markdown_extensions:
  admonition: {}
  attr_list: {}
  md_in_html: {}
  pymdownx.details: {}
  pymdownx.highlight: {}
  pymdownx.superfences: {}
  toc: { permalink: true, permalink_title: "#", toc_depth: 3 }

validation:
  anchors: warn
