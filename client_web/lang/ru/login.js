// The words of signing in, in Russian.

/** @type {Words} */
export default {
	"login.title": "Войти",
	"login.where": "Откройте игру с сайта, на котором у вас есть аккаунт.",
	"login.without": "Играть без входа",
};
