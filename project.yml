title: "spacy-rvsum"
description: >-
  Evaluate, train and package extractive summarizers. Install the project first, with
  `pip install -e ".[evaluate]"`. To change a variable:
  `spacy project run COMMAND . --vars.NAME VALUE`.

vars:
  # A folder of NAME.SPLIT.jsonl.gz files (docs/corpora.md). The `aclsum` command fills this one.
  corpora: "corpus"
  split: "test"
  # The language of the pipeline that `train` writes.
  lang: "en"
  # As `rvsum evaluate` takes them. The first is compared with the others.
  systems: "-s default -s lead -s base -s mmr -s sasi -s textrank -s oracle"
  # MultiLing 2011 as it is published: a folder or a zip archive.
  multiling: "assets/multiling2011.zip"
  # For the paper's systems: a spaCy pipeline with vectors, or a word2vec or GloVe file.
  vectors_en: "en_core_web_lg"
  vectors_fr: "fr_core_news_md"
  # For `word2vec`: a folder of text, its language, and the paper's settings.
  texts: "texts"
  lang: "en"
  dimensions: 300
  window: 6

directories: ["corpus", "metrics", "vectors"]

workflows:
  evaluate: [aclsum, score]
  weights: [train-bundled, export-bundled]
  pontes: [convert-multiling, pontes-tables]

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

  - name: train
    help: "Fine-tune the summarizer on the train split, with ROUGE on the dev split in the log"
    script:
      - "python -m spacy train configs/train.cfg --output training/tuned --nlp.lang ${vars.lang} --paths.train '${vars.corpora}' --paths.dev '${vars.corpora}'"
    deps: ["${vars.corpora}", "configs/train.cfg"]
    outputs: ["training/tuned/model-best"]
    no_skip: true

  - name: train-bundled
    help: "Train the summarizer from scratch on the corpora of the model card, less ACLSum's papers"
    script:
      - >-
        python -m spacy train configs/train.cfg --output training/bundled
        --paths.train '${vars.corpora}' --paths.dev '${vars.corpora}'
        --components.extractive_summarizer.model.pretrained false
        --training.max_steps 1000 --training.eval_frequency 250
        --corpora.train.exclude '["D09-1030","E06-1015","E06-1051","N03-1024","P02-1051","P07-1037"]'
    deps: ["${vars.corpora}", "configs/train.cfg"]
    outputs: ["training/bundled/model-last"]
    no_skip: true

  - name: export-bundled
    help: "Write those weights into the package"
    script:
      - "python -m spacy_rvsum build coverage training/bundled/model-last spacy_rvsum/data/coverage.npz"
    deps: ["training/bundled/model-last"]
    outputs: ["spacy_rvsum/data/coverage.npz"]
    no_skip: true
