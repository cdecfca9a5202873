"""The tails behind the q-values, against enumeration and SciPy."""

from itertools import combinations, product
from math import comb, prod

import numpy as np
import pytest
from scipy import stats

from motifgauge.methods.significance.multiple_testing import q_values
from motifgauge.methods.significance.nested_tail import log10_nested_tail
from motifgauge.methods.significance.sum_tail import log10_sum_tail


def test_q_values_are_scipys():
    p = np.random.default_rng(0).random((20, 10)) ** 4
    assert q_values(np.log10(p)).ravel() == pytest.approx(stats.false_discovery_control(p.ravel()))


def test_tests_that_are_not_given_count_as_one():
    p = [1e-6, 2e-4, 3e-4]
    assert q_values(np.log10(p), tests=100) == pytest.approx(stats.false_discovery_control(p + [1] * 97)[:3])


def test_q_values_of_nothing_and_of_underflow():
    assert q_values([]).size == 0
    assert q_values([-5000.0])[0] > 0


@pytest.mark.parametrize("samples", [(2, 5, 9), (3, 3, 8, 8), (0, 4, 14), (6,), (12, 13)])
@pytest.mark.parametrize("marked", [1, 4, 10])
def test_best_of_nested_samples_equals_enumeration(samples, marked):
    population = 14
    placements = np.array(list(combinations(range(population), marked)))
    hits = (placements[..., None] < samples).sum(axis=1)
    best = stats.hypergeom.sf(hits - 1, population, marked, samples).min(axis=1)
    levels = np.unique(best)
    expected = [(best <= level * (1 + 1e-9)).mean() for level in levels]
    found = log10_nested_tail(np.log10(levels), np.tile(samples, (len(levels), 1)), marked, population)
    assert 10**found == pytest.approx(expected)


@pytest.mark.parametrize("hits", [30, 131, 180])
def test_one_sample_far_in_the_tail_is_the_hypergeometric(hits):
    log10_p = stats.hypergeom.logsf([hits - 1], 2811, 180, 200) / np.log(10)
    assert log10_nested_tail(log10_p, np.array([[200, 200]]), 180, 2811) == pytest.approx(log10_p)


def exact_sum_tail(foreground, background):
    pooled, drawn, observed = foreground + background, foreground.sum(), foreground @ np.arange(4)
    ways = 0
    for carriers in product(*(range(min(genes, drawn) + 1) for genes in pooled[1:])):
        if sum(carriers) <= drawn and np.dot(carriers, [1, 2, 3]) >= observed:
            ways += prod(map(comb, pooled, (drawn - sum(carriers), *carriers)))
    return ways / comb(pooled.sum(), drawn)


@pytest.mark.parametrize(
    "background", [(5400, 540, 50, 10), (1990, 10, 0, 0), (50, 30, 15, 5), (900, 50, 5, 45)]
)
@pytest.mark.parametrize(
    "foreground", [(0, 5, 0, 0), (0, 2, 2, 1), (0, 0, 0, 5), (6, 10, 3, 1), (5, 25, 0, 0)]
)
def test_sum_tail_is_close_to_enumeration(foreground, background):
    foreground, background = np.array(foreground), np.array(background)
    expected = np.log10(exact_sum_tail(foreground, background))
    (found,) = log10_sum_tail(foreground[None] * 1.0, background[None] * 1.0)
    every_gene_has_the_most = not foreground[:-1].any()
    assert found == pytest.approx(expected, abs=0.4 if every_gene_has_the_most else 0.2)


def test_sum_tail_without_evidence_is_one():
    foreground = np.array([[5.0, 0], [0, 0], [0, 5], [0, 5]])
    background = np.array([[90.0, 10], [90, 10], [0, 0], [0, 100]])
    assert not log10_sum_tail(foreground, background).any()
