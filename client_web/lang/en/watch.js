// The words of the list of matches to watch, in English.

export default {};
