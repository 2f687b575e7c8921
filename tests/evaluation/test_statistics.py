import numpy as np
import pytest
from scipy import stats

from spacy_rvsum.errors import InputError
from spacy_rvsum.evaluation.statistics import difference, mean, ratio


def test_the_interval_agrees_with_students_on_a_large_normal_sample():
    values = np.random.default_rng(0).normal(0.3, 0.1, 900)
    ours = mean([values])
    theirs = stats.ttest_1samp(values, 0).confidence_interval()
    assert (ours.low, ours.high) == pytest.approx(theirs, abs=0.0005)
    assert mean([values]) == ours


def test_p_agrees_with_the_exact_permutation_test():
    first, second = np.random.default_rng(3).normal([[0.35], [0.3]], 0.05, (2, 10))
    exact = stats.permutation_test([first - second], np.mean, permutation_type="samples")
    assert difference([first], [second]).p == pytest.approx(exact.pvalue, abs=0.015)


def test_pairing_finds_a_small_steady_gain_under_wide_spread():
    scores = np.random.default_rng(0).uniform(0.1, 0.6, 30)
    gap = difference([scores + 0.01], [scores])
    assert (gap.low, gap.high) == pytest.approx((0.01, 0.01))
    assert not gap.within_noise
    assert vars(ratio([scores * 2], [scores])) == pytest.approx({"value": 2, "low": 2, "high": 2})


def test_equal_systems_are_seldom_told_apart():
    pairs = np.random.default_rng(0).normal(0.3, 0.05, (300, 2, 10))
    assert np.mean([not difference([a], [b]).within_noise for a, b in pairs]) < 0.08


@pytest.mark.parametrize("records", [1, 3, 5])
def test_too_few_records_prove_nothing(records):
    assert difference([np.ones(records)], [np.zeros(records)]).within_noise


def test_each_corpus_weighs_the_same():
    assert vars(mean([np.zeros(99), np.ones(2)])) == {"value": 0.5, "low": 0.5, "high": 0.5}


def test_unpaired_scores_are_refused():
    with pytest.raises(InputError, match="same records"):
        difference([np.ones(1)], [np.ones(4)])
