"""Hypothesis strategies for input that nobody meant: any value, and damaged bytes."""

from hypothesis import strategies as st

NUMBERS = st.integers(-2, 100) | st.integers(-(2**63), 2**64 - 1)
VALUES = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def damaged(draw, samples):
    """A sample with a few stretches cut out, replaced or put in."""
    data = bytearray(draw(samples))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data[at : at + draw(st.integers(0, 4))] = draw(st.binary(max_size=3))
    return bytes(data)
