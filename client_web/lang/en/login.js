// The words of signing in, in English.

export default {
	"login.title": "Sign in",
	"login.where": "Open the game from the site where you have your account.",
	"login.without": "Play without signing in",
};
