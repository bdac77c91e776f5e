# The manual as a site, for Zensical. `make docs` builds it, through tools/manual/build.py.
site_name: tacta
docs_dir: build/manual
site_dir: dist/docs
use_directory_urls: false

theme:
  font: false # Its fonts would come from the network.
  features: [content.code.copy, navigation.footer, navigation.sections, search.highlight]
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default }
    - { media: "(prefers-color-scheme: dark)", scheme: slate }

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3
      # The same anchors as on GitHub.
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            extensions: [tools/manual/reference.py]
            allow_inspection: false
            docstring_style: null
            filters: ["!^_"]
            heading_level: 1
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            line_length: 80
            show_if_no_docstring: true
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true

nav:
  - Home: README.md
  - docs/getting-started.md
  - The games:
      - docs/tacta.md
      - docs/tacta-cards.md
      - docs/tactica.md
      - docs/tactica-api.md
      - docs/tactica-cards.md
      - docs/card-sets.md
  - Playing:
      - docs/command-line.md
      - docs/matches.md
      - docs/saves.md
      - docs/opponents.md
  - Bots and learning:
      - docs/search.md
      - docs/own-search.md
      - docs/arena.md
      - docs/outside-bots.md
      - docs/learning.md
      - docs/batch-search.md
      - docs/own-network.md
      - docs/tacta-observations.md
      - docs/tactica-observations.md
  - Your own app:
      - docs/boards.md
      - docs/frontends.md
      - docs/server.md
      - docs/javascript.md
      - docs/embedding.md
      - docs/hex.md
      - docs/table.md
  - The project:
      - docs/benchmarks.md
      - docs/platforms.md
      - docs/architecture.md
      - CHANGELOG.md
  - API reference:
      - Overview: docs/api.md
      - api/tacta.md
      - api/tacta.bots.md
      - api/tacta.arena.md
      - api/tacta.numba.md
      - api/tacta.gymnasium.md
      - api/tacta.pettingzoo.md
      - api/tacta.openspiel.md
      - api/tacta.hex.md
      - api/tacta.server.md
      - api/tacta.types.md
      - api/tacta.types.tacta.md
      - api/tacta.types.tactica.md
      - api/tacta.types.server.md
