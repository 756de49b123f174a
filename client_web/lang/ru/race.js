// The words of a race and its boards, in Russian.

/** @type {Words} */
export default {
	"race.beat": "Побейте счёт",
	"race.finished": "Финиш со счётом {score}",
	"fight.goal": "Бой до нокаута",
	"move.paused": "Восстанавливаем связь… Скоро можно будет ходить.",
	"move.kept": "Восстанавливаем связь… Ваш ход сохранён.",
	"move.lost": "Ваш последний ход не успел дойти до сервера.",
	"solo.left": "Осталось ходов",
	"solo.made": "Сделано ходов",
	"solo.stars": "Звёзды: {count} из 3. Предел ходов для двух: {two}, для трёх: {three}.",
	"solo.ended": "Игра окончена",
};
