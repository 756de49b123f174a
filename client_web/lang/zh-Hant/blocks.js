// The words of blocks mode, in Traditional Chinese.

export default {
	"blocks.next": "下一個",
	"blocks.topped": "堆到頂了",
	"blocks.left": "左移",
	"blocks.right": "右移",
	"blocks.down": "下移",
	"blocks.turn": "旋轉",
	"blocks.drop": "直接落下",
	"blocks.back": "反向旋轉",
	"blocks.hold": "暫存",
	"blocks.held": "暫存",
	"blocks.none": "無",
};
