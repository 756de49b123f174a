// The words of blocks mode, in Russian.

export default {
	"blocks.next": "Далее",
	"blocks.topped": "Стакан полон",
	"blocks.left": "Влево",
	"blocks.right": "Вправо",
	"blocks.down": "Вниз",
	"blocks.turn": "Повернуть",
	"blocks.drop": "Сбросить",
	"blocks.back": "Повернуть обратно",
	"blocks.hold": "Отложить",
	"blocks.held": "Запас",
	"blocks.none": "пусто",
};
