name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  emulated:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update -qq && sudo apt-get install -qq --yes dosfstools mtools fuse3 libfuse2t64
      - run: pip install .
      - name: Fetch the emulator and each Pico's CircuitPython into the cache, where the tests look
        run: |
          spit emulate --download --hardware raspberry_pi_pico --for 1
          spit emulate --download --hardware raspberry_pi_pico_w --for 1
          spit emulate --download --hardware raspberry_pi_pico2 --for 1
          spit emulate --download --hardware raspberry_pi_pico2_w --for 1
      - run: make test ARGS="-m emulated"
        env:
          SPIT_NEED_EMULATOR: "1"

  build:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install .
      - name: Check that the tag names this version
        run: spit --version | grep -wF "${GITHUB_REF_NAME#v}"
      - name: Make a UF2 for each board and each kind of Pico that it fits, or else a zip
        run: |
          spit image --download --board displaypack2 --hardware raspberry_pi_pico --out spit-displaypack2-pico.uf2
          spit image --download --board displaypack2 --hardware raspberry_pi_pico_w --out spit-displaypack2-pico-w.uf2
          spit image --download --board displaypack2 --hardware raspberry_pi_pico2 --out spit-displaypack2-pico-2.uf2
          spit image --download --board displaypack2 --hardware raspberry_pi_pico2_w --out spit-displaypack2-pico-2-w.uf2
          spit image --download --board duel --hardware raspberry_pi_pico --out spit-duel-pico.uf2
          spit image --download --board duel --hardware raspberry_pi_pico_w --out spit-duel-pico-w.uf2
          spit image --download --board duel --hardware raspberry_pi_pico2 --out spit-duel-pico-2.uf2
          spit image --download --board duel --hardware raspberry_pi_pico2_w --out spit-duel-pico-2-w.uf2
          spit image --download --board duelxl --hardware raspberry_pi_pico --out spit-duelxl-pico.uf2
          spit image --download --board duelxl --hardware raspberry_pi_pico2 --out spit-duelxl-pico-2.uf2
          spit image --download --board duelxl --hardware raspberry_pi_pico2_w --out spit-duelxl-pico-2-w.uf2
          spit image --download --board sprig --hardware raspberry_pi_pico --out spit-sprig-pico.uf2
          spit image --download --board sprig --hardware raspberry_pi_pico_w --out spit-sprig-pico-w.uf2
          spit image --download --board sprig --hardware raspberry_pi_pico2 --out spit-sprig-pico-2.uf2
          spit image --download --board sprig --hardware raspberry_pi_pico2_w --out spit-sprig-pico-2-w.uf2
          spit image --download --board waveshare13 --hardware raspberry_pi_pico --out spit-waveshare13-pico.uf2
          spit image --download --board waveshare13 --hardware raspberry_pi_pico_w --out spit-waveshare13-pico-w.uf2
          spit image --download --board waveshare13 --hardware raspberry_pi_pico2 --out spit-waveshare13-pico-2.uf2
          spit image --download --board waveshare13 --hardware raspberry_pi_pico2_w --out spit-waveshare13-pico-2-w.uf2
          spit image --download --board picosystem --out spit-picosystem.uf2
          spit image --board pybadge --out spit-pybadge.zip
      - run: spit web --out site
      - uses: actions/upload-artifact@v4
        with:
          name: boards
          path: |
            spit-*.uf2
            spit-*.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  # Only these two may write, and neither runs any of the project's code or libraries.
  release:
    needs: [test, emulated, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: boards
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" spit-* --verify-tag --notes "CHANGELOG.md says what is new."

  page:
    needs: [test, emulated, build]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
