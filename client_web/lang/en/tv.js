// The words of following the best match, in English.

export default {};
