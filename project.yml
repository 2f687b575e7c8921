title: "spacy-rvsum"
description: >-
  Evaluate, train and package extractive summarizers. Install the project first, with
  `pip install -e ".[package]"`. To change a variable:
  `spacy project run COMMAND . --vars.NAME VALUE`.

vars:
  # A folder of NAME.SPLIT.jsonl.gz files (docs/corpora.md). The `aclsum` command fills this one.
  corpora: "corpus"
  split: "test"
  # The language of the pipeline that `train` writes, and of the text that `word2vec` reads.
  lang: "en"
  # As `rvsum evaluate` takes them. The first is compared with the others.
  systems: "-s default -s lead -s base -s mmr -s sasi -s textrank -s oracle"
  # MultiLing 2011 as it is published: a folder or a zip archive.
  multiling: "assets/multiling2011.zip"
  # MSS 2015's English files, likewise.
  mss: "assets/mss2015-en.zip"
  # For the paper's systems: a spaCy pipeline with vectors, or a word2vec or GloVe file.
  vectors_en: "en_core_web_lg"
  vectors_fr: "fr_core_news_md"
  # For `word2vec`: a folder of text, and the paper's settings.
  texts: "texts"
  dimensions: 300
  window: 6

workflows:
  all: [aclsum, fine-tune, score-tuned, package-tuned, package-light, package-library]
  evaluate: [aclsum, score]
  train: [aclsum, fine-tune]
  package: [aclsum, package-light, package-library, package-full]
  weights: [train-bundled, export-bundled]
  pontes: [convert-multiling, pontes-tables]
  lloret: [convert-mss, lloret-table]

# Weasel skips a command whose deps are unchanged, but can't see installed code or models.
# `no_skip` keeps their results from going stale.
commands:
  - name: aclsum
    help: "Write ACLSum's train, dev and test splits (paper body -> abstract) to corpus/"
    script:
      - "python -m spacy_rvsum convert aclsum corpus"
    deps: ["spacy_rvsum/training/published.py"]
    outputs:
      - "corpus/aclsum-en.train.jsonl.gz"
      - "corpus/aclsum-en.dev.jsonl.gz"
      - "corpus/aclsum-en.test.jsonl.gz"
    no_skip: true

  - name: score
    help: "Score the systems on a split of every corpus, with intervals and paired tests"
    script:
      - "python -m spacy_rvsum evaluate '${vars.corpora}' --split ${vars.split} ${vars.systems} --output metrics/evaluate"
    deps: ["${vars.corpora}"]
    outputs:
      - "metrics/evaluate/scores.json"
      - "metrics/evaluate/report.md"
      - "metrics/evaluate/scores.png"
    no_skip: true

  - name: convert-multiling
    help: "Convert MultiLing 2011's loose files into corpus/multiling2011/"
    script:
      - "python -m spacy_rvsum convert '${vars.multiling}' corpus/multiling2011"
    deps: ["${vars.multiling}"]
    outputs: ["corpus/multiling2011"]
    no_skip: true

  - name: pontes-tables
    help: "Measure Tables 1 and 2 of Pontes et al. (2016), beside the published figures"
    script:
      - "python -m spacy_rvsum reproduce pontes corpus/multiling2011 --en '${vars.vectors_en}' --fr '${vars.vectors_fr}' --output metrics/pontes"
    deps: ["corpus/multiling2011"]
    outputs:
      - "metrics/pontes/scores.json"
      - "metrics/pontes/report.md"
      - "metrics/pontes/scores.png"
    no_skip: true

  - name: convert-mss
    help: "Convert MSS 2015's loose files into corpus/mss2015/"
    script:
      - "python -m spacy_rvsum convert '${vars.mss}' corpus/mss2015"
    deps: ["${vars.mss}"]
    outputs: ["corpus/mss2015"]
    no_skip: true

  - name: lloret-table
    help: "Measure Table 1 of Lloret and Gardent (2016), beside the published figures"
    script:
      - "python -m spacy_rvsum reproduce lloret corpus/mss2015 --output metrics/lloret.md"
    deps: ["corpus/mss2015"]
    outputs: ["metrics/lloret.md"]
    no_skip: true

  - name: alignment-accuracy
    help: "Measure the flags on foreign and altered statements, and the matching of triples"
    script:
      - "python -m spacy_rvsum reproduce unmatched '${vars.corpora}' --split ${vars.split}"
      - "python -m spacy_rvsum reproduce triples '${vars.corpora}'"
    deps: ["${vars.corpora}/triples"]
    no_skip: true

  - name: evaluate-roles
    help: "Print precision and recall by role for sm, md and lg, on held-out documents"
    script:
      - "python -m spacy_rvsum reproduce roles '${vars.corpora}'"
    deps: ["${vars.corpora}/roles"]
    no_skip: true

  - name: vocabulary
    help: "Measure the reducer on SimLex-999, and its compression on English MultiLing"
    script:
      - "python -m spacy_rvsum reproduce vocabulary '${vars.corpora}'"
    deps: ["${vars.corpora}"]
    no_skip: true

  - name: peers
    help: "Score the default summarizer beside sumy, summa and pytextrank (needs the peers extra)"
    script:
      - "python benchmarks/quality.py '${vars.corpora}' --split ${vars.split} --output metrics/peers"
    deps: ["${vars.corpora}"]
    outputs:
      - "metrics/peers/scores.json"
      - "metrics/peers/report.md"
      - "metrics/peers/scores.png"
    no_skip: true

  - name: word2vec
    help: "Train skip-gram vectors on a folder of text, for vocab_reducer's `vectors` setting"
    script:
      - "python -m spacy_rvsum build word2vec '${vars.texts}' vectors/word2vec-${vars.lang}.bin --lang ${vars.lang} --dimensions ${vars.dimensions} --window ${vars.window}"
    deps: ["${vars.texts}"]
    outputs: ["vectors/word2vec-${vars.lang}.bin"]
    no_skip: true

  - name: fine-tune
    help: "Fine-tune the summarizer on the train split, with ROUGE on the dev split in the log"
    script:
      - "python -m spacy train configs/train.cfg --output training/tuned --nlp.lang ${vars.lang} --paths.train '${vars.corpora}' --paths.dev '${vars.corpora}'"
    deps: ["${vars.corpora}", "configs/train.cfg"]
    outputs: ["training/tuned/model-best"]
    no_skip: true

  - name: score-tuned
    help: "Compare the fine-tuned summarizer with the bundled one and with lead"
    script:
      - "python -m spacy_rvsum evaluate '${vars.corpora}' --split ${vars.split} -s training/tuned/model-best -s default -s lead --output metrics/tuned"
    deps: ["${vars.corpora}", "training/tuned/model-best"]
    outputs:
      - "metrics/tuned/scores.json"
      - "metrics/tuned/report.md"
      - "metrics/tuned/scores.png"
    no_skip: true

  - name: package-light
    help: "Build the wheels en_rvsum_light and fr_rvsum_light, which need no model"
    script:
      - "python -m spacy_rvsum build pipeline configs/en.cfg packages --name rvsum_light --corpora '${vars.corpora}' --split ${vars.split}"
      - "python -m spacy_rvsum build pipeline configs/fr.cfg packages --name rvsum_light --corpora '${vars.corpora}' --split ${vars.split}"
    deps: ["${vars.corpora}", "configs/en.cfg", "configs/fr.cfg"]
    outputs: ["packages"]
    no_skip: true

  - name: package-full
    help: "Build the wheel en_rvsum_full, with a parser and all three components (needs en_core_web_sm)"
    script:
      - "python -m spacy_rvsum build pipeline configs/en-full.cfg packages --name rvsum_full --corpora '${vars.corpora}' --split ${vars.split}"
    deps: ["${vars.corpora}", "configs/en-full.cfg"]
    outputs: ["packages"]
    no_skip: true

  - name: package-tuned
    help: "Build the wheel LANG_rvsum_tuned from the fine-tuned pipeline"
    script:
      - "python -m spacy_rvsum build pipeline training/tuned/model-best packages --name rvsum_tuned --corpora '${vars.corpora}' --split ${vars.split}"
    deps: ["${vars.corpora}", "training/tuned/model-best"]
    outputs: ["packages"]
    no_skip: true

  - name: package-library
    help: "Build the sdist and wheel of spacy-rvsum itself, which every pipeline wheel requires"
    script:
      - "python -m build --no-isolation -C--quiet= --outdir packages"
    deps: ["setup.cfg", "pyproject.toml"]
    outputs: ["packages"]
    no_skip: true

  - name: train-bundled
    help: "Train the summarizer from scratch on the corpora of the model card, less ACLSum's papers"
    script:
      - "python -m spacy train configs/bundled.cfg --output training/bundled --paths.train '${vars.corpora}' --paths.dev '${vars.corpora}'"
    deps: ["${vars.corpora}", "configs/bundled.cfg"]
    outputs: ["training/bundled/model-last"]
    no_skip: true

  - name: export-bundled
    help: "Write those weights into the package"
    script:
      - "python -m spacy_rvsum build coverage training/bundled/model-last spacy_rvsum/data/coverage.npz"
    deps: ["training/bundled/model-last"]
    outputs: ["spacy_rvsum/data/coverage.npz"]
    no_skip: true

  - name: tables
    help: "Rebuild the bundled lexicons and neighbour tables (needs en_core_web_lg, fr_core_news_md, WordNet, OMW and SemCor)"
    script:
      - "python -m spacy_rvsum build tables spacy_rvsum/data"
    deps: ["spacy_rvsum/data/judged-pairs-en.tsv", "spacy_rvsum/data/judged-pairs-fr.tsv"]
    outputs:
      - "spacy_rvsum/data/lexicon-en.json.gz"
      - "spacy_rvsum/data/lexicon-fr.json.gz"
      - "spacy_rvsum/data/neighbours-en.npz"
      - "spacy_rvsum/data/neighbours-fr.npz"
    no_skip: true

  - name: build-roles
    help: "Rebuild the bundled model of semantic roles (needs spaCy's English sm, md and lg, and French md)"
    script:
      - "python -m spacy_rvsum build roles '${vars.corpora}' --output spacy_rvsum/data/roles.npz"
    deps:
      - "${vars.corpora}/roles"
      - "spacy_rvsum/data/role_drills.en.txt"
      - "spacy_rvsum/data/role_drills.fr.txt"
    outputs: ["spacy_rvsum/data/roles.npz"]
    no_skip: true
