from fractions import Fraction
from math import comb, log10

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import hypergeom

from motifgauge.core.hypergeometric import log10_upper_tail, p_value


def test_the_tail_includes_the_observed_count():
    assert 10 ** log10_upper_tail(3, 3, 3, 10) == pytest.approx(1 / 120)
    assert log10_upper_tail(0, 3, 3, 10) == 0


def test_a_tail_too_small_for_a_float_keeps_its_logarithm():
    log10_p = log10_upper_tail(600, 600, 600, 6000)
    assert log10_p == pytest.approx(-845.3, abs=0.05)
    assert p_value(log10_p) > 0


@settings(derandomize=True, deadline=None)
@given(st.data())
def test_agrees_with_exact_fractions(data):
    total = data.draw(st.integers(1, 300))
    marked, sample = (data.draw(st.integers(0, total)) for _ in range(2))
    hits = data.draw(st.integers(0, min(marked, sample)))
    ways = sum(comb(marked, k) * comb(total - marked, sample - k) for k in range(hits, sample + 1))
    exact = Fraction(ways, comb(total, sample))
    expected = log10(exact.numerator) - log10(exact.denominator)
    assert log10_upper_tail(hits, sample, marked, total) == pytest.approx(expected, abs=1e-9)


def test_agrees_with_scipy_at_the_size_of_a_word_search():
    random = np.random.default_rng(1)
    sample, marked = random.integers(3_000, 200_000, 100), random.integers(50, 5_000, 100)
    hits = (sample * marked / 4e6 * random.uniform(0.5, 2, 100)).astype(int) + 1
    expected = np.log10(hypergeom.sf(hits - 1, 4_000_000, marked, sample))
    np.testing.assert_allclose(log10_upper_tail(hits, sample, marked, 4_000_000), expected, atol=1e-6)
