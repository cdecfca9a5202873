"""What the q-values share: promoters' make-up, matched backgrounds, tails and multiple testing."""
