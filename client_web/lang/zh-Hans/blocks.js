// The words of blocks mode, in Simplified Chinese.

export default {
	"blocks.next": "下一个",
	"blocks.topped": "堆到顶了",
	"blocks.left": "左移",
	"blocks.right": "右移",
	"blocks.down": "下移",
	"blocks.turn": "旋转",
	"blocks.drop": "直接落下",
	"blocks.back": "反向旋转",
	"blocks.hold": "暂存",
	"blocks.held": "暂存",
	"blocks.none": "无",
};
