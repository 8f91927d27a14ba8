import type { Lexicon } from './types.ts'

const pronouns = '我 你 他 她 它 我们 你们 他们 她们 它们 咱们 咱'
const determiners = '这个 那个 这些 那些 这种 那种 这 那 一个 一些 每个'
const conjunctions = `然后 但是 可是 不过 所以 因为 如果 而且 并且 或者 虽然 还有 另外 其实 就是 那么 比如 要是 反正 而 但 觉得 感觉 认为 后来 当时 现在
  今天 昨天 刚才 之前 之后 以后 首先 最后 说实话 实际上`
const adverbs = '很 也 就 都 又 才 更 还 挺 太 再'
const modals = '可以 可能 应该 已经 还是 不能 不要 不会 必须 一定 能不能 是不是 比较 有点 好像 真的 肯定'
const requests = '帮我 帮忙 给我 你帮我 把 你把'
const commands = `检查 修改 修复 添加 删除 更新 生成 创建 实现 运行 解释 优化 重构 部署 提交 分析 翻译 总结 写 改 加 删 看 查 跑 发 用 放`

export const zh: Lexicon = {
  hesitations: '嗯 呃 唔',
  notHesitations: '呃逆 嗯哼 嗯字 呃字 嗯和呃 呃和嗯 的嗯和 唔该 唔好 唔系 唔使 唔知',
  units: '微米 毫米 纳米 单位 厚度',
  numberLabels: '端口 版本',

  fillers: [
    { phrases: '额 啊 哦 噢 哎 唉 诶 欸 哎呀', from: 'light', left: 'pause', right: 'pause', listable: true },
    { phrases: '哎呀 唉 诶 欸', from: 'light', left: 'pause', notBefore: '声' },
    { phrases: '额 啊', from: 'light', left: 'pause', right: { words: `${pronouns} ${determiners} ${requests} 就是 然后` } },
    {
      phrases: '那个 那个啥 那个什么 那什么 那啥',
      from: 'balanced',
      left: 'clause',
      right: 'pause',
      notAfter: '还有 或者 就是 比如',
      notBefore: '不要 不用 不行 不是 别 也 都 是 要 留 还有 和 先别 可以 才 删 去掉 回滚 保留 关掉 改掉 换掉',
    },
    {
      phrases: '那个',
      from: 'balanced',
      left: 'pause',
      right: { words: '就是说 就是我 就是你 就是帮 帮我把 你帮我 你把 帮我写 帮我看 帮我查 麻烦你 请你 请帮 我想 我们需要 能不能' },
    },
    { phrases: '就是 就是说', from: 'balanced', left: 'pause', right: 'pause' },
    { phrases: '就是说', from: 'balanced', left: 'clause' },
    { phrases: '就是', from: 'balanced', left: 'text', right: { words: '帮我 你帮 我想 我们 我觉得 想 感觉 能不能' } },
    { phrases: '就是', from: 'balanced', left: 'clause', right: { words: '感觉 反正 如果 比如 可能 差不多' } },
    { phrases: '就是', from: 'balanced', left: { words: '然后 因为 所以 而且 觉得' }, right: { words: pronouns } },
    { phrases: '就是', from: 'balanced', left: { words: '如果 根据 导致 只会 可以 应该要 能不能 帮我 把 给' }, notBefore: '不 没 这样 要' },
    {
      phrases: '呢',
      from: 'balanced',
      right: 'comma',
      notAfter: '你 我 他 着 说 没 办',
      notNear: '那 怎么 什么 还是 是不是 要不要 有没有 哪 谁 多少 吗',
    },
    { phrases: '啊 呐 嘞', from: 'balanced', right: 'comma', notAfter: '是 对 好 行 不 没 有 么 吗 谁 哪 啥 样 以' },
    { phrases: '怎么说呢 怎么讲呢 怎么说', from: 'balanced', left: 'clause', right: 'pause', notNear: '英文 英语 中文 日语 这句 词' },
    { phrases: '你知道吧 你懂吧 你懂的 你晓得吧', from: 'balanced', left: 'pause', right: 'pause', tag: true },

    { phrases: '说实话 老实说 说真的 讲真 说白了 坦白说 其实 反正', from: 'aggressive', left: 'clause', notBefore: '的' },
    { phrases: '这个 然后呢', from: 'aggressive', left: 'pause', right: 'pause', notNear: '那个' },
    { phrases: '对吧 是吧', from: 'aggressive', left: 'pause', right: 'pause', tag: true },
    { phrases: '那个 这个', from: 'aggressive', left: 'clause', right: { words: `${pronouns} ${requests} 就是` }, notNear: '已经 了' },
    {
      phrases: '那个 这个',
      from: 'aggressive',
      left: { words: '一个 一些 我的 你的 他的 我们的 我们 咱们' },
      right: 'word',
      notBefore: '的 是 吧 吗 月 时候 不 也 就',
    },
    { phrases: '什么的 之类的', from: 'aggressive', right: 'pause', notAfter: '做 干 是 为 用 写 叫' },
  ],

  politeness: [
    {
      phrases: '请 请你 请您 麻烦 麻烦你 麻烦您 劳驾',
      from: 'balanced',
      left: 'clause',
      right: { words: `${requests} ${commands} 不要 将 先 根据 确保 按照` },
    },
    { phrases: '请问 请问一下', from: 'balanced', left: 'pause', notBefore: '题 卷' },
    {
      phrases: '谢谢 谢谢你 谢谢您 谢谢啦 谢谢了 谢了 多谢 感谢 非常感谢 辛苦了 辛苦你了 麻烦了 麻烦你了 拜托 拜托了 不好意思打扰一下',
      from: 'balanced',
      left: 'pause',
      right: 'pause',
      listable: true,
    },
    { phrases: '谢谢 谢谢你 谢谢啦 多谢', from: 'balanced', right: 'text', notAfter: '说 成 为 是 写 加 加上 句 声 个 的 和 输出 打印 返回 发 发送' },
  ],

  naming: '回复 回答 输入 叫做 名叫 搜索 匹配 说了',
  titles: '',
  wording: '文案 提示语 语气词 口头禅 填充词 字幕 写着 显示 标题 欢迎语 字符串 原样 提示 返回 输出 打印',
  numbers: '零 〇 一 幺 二 两 三 四 五 六 七 八 九 十 百 千 万 亿',
  negations: '不 没 别 无 未 非 勿',
  conjunctions,
  subordinators: '如果 要是 虽然',
  coordinators: '和 或',
  dangling: '把 被 从 跟 很 就 也 都 帮我 一个',
  functionWords: `${pronouns} ${determiners} ${conjunctions} ${adverbs} ${modals} 的 了 是 在 有 把 被 从 跟 给 对 和 要 能 会 想 去 来 帮 让 像 不 没`,
  determiners,
  articles: '',
  demonstratives: '这个 那个 这些 那些 这种 那种',
  pronouns,
  prepositions: '',
  predicates: '是 会 应该 有 就 也 都 不 没 还 要 太 很',
  commands,
  requestOpeners: '',

  stutters: `很 也 就 都 又 才 更 还 挺 把 被 跟 这 那 再 让 但 只 然后 但是 可是 不过 所以 因为 如果 而且 并且 或者 虽然 还有 另外 其实 就是 那么 比如
    反正 帮我 尤其 甚至 毕竟 一直 只是 只要 或许 大概 确实 为了 对于 关于 由于 ${modals}`,
  openingStutters: `${pronouns} ${determiners} 在 有 像 先 需要 现在 感觉 觉得 大家 自己 其他 别人 最后 首先 最近 平时 今天 昨天 明天 之前 以前 当时 后来 有些 什么 怎么 为什么`,
  particles: '',
  takesParticle: '',
  boundCharacters: `数 函 文 代 项 部 服 配 参 变 环 功 模 程 系 网 请 消 任 版 权 密 登 注 缓 索 结 问 需 方 设 优 性 逻 判 循 返 执
    检 添 创 复 初 默 异 错 警 超 脚 仓 目 路 格 内 显 界 样 颜 客 产 订 支 资 信 时 情 原 具 基 简 容 特 非 已 应 如
    虽 但 而 因 所 其 然 或 即 甚 自 可 希 觉 感 认 知 喜 经 历 世 社 国 政 教 学 科 技 艺 音 运 休 工 生 朋 孩 老 同
    父 母 医 健 影 游 旅 身 事 意 态 习 普 主 重 正 完 继 准 确 突 必 根 关 通 提 整 充 始 皇 男 女 英 外 南 北 东 西
    最 今 昨 什 怎 咱 她 它 解 处 操 计 统 验 规 标 替 效 质 价 商 企 公 单 职 专 业 研 考 作 体 精 神 思 观 理 危 安
    交 汽 司 法 民 群 空 地 城 农 食 饮 衣 演 导 故 节 活 球 印 美 欧 亚 漂 厉 舒 困 辛 幸 著 真 绝 几`,
  doublingVerbs: `${commands} 研究 讨论 考虑 商量 了解 学习 休息 整理 收拾 测试 调整 琢磨 熟悉 体验 活动 锻炼 练习 思考 参考 比较 对比 确认 梳理 排查
    调试 清理 介绍 沟通 交流 观察 打听 尝试 准备 计划 安排 规划 设计 完善 改进 评估 验证 复习 放松 配置 设置 安装 备份 记录 打印 编译 构建 发布 搜索 查询
    请求 缓存 监控 统计 导出 导入 上传 下载 登录 注册 保存 取消 关闭 打开 启动 重启 合并 迁移 处理 管理 计算 显示 隐藏 编辑 复制 输入 输出 返回 连接 刷新
    校验 审核 核对 复盘 回顾 调研 补充 简化 精简 润色 美化 推敲 斟酌 消化 适应 感受 请教 指导 指点 认识 说明 演示 探讨 协调 折腾 试 等 想 问 找 快 慢`,
  distributives: '都 一起 分别',
  deliberate: `非常 特别 很多 很久 好多 好久 下一步 点击 回车 斜杠 等等 没有没有 不是不是 不要不要脸 把把手 把把关 把把脉 跟跟踪 跟跟进 跟跟随 让让
    被被动 就就绪 就就近 还还原 还还款 再再生 挺挺 只只读`,

  corrections: {
    strong: '哦不对 啊不对 不对不对 哦不 啊不 哦不是 说错了 我说错了 口误',
    weak: '不对',
    faint: '我是说',
    padding: '哦 啊',
    notAfter: '如果 要是 是 的',
    idioms: '',
    remarks: '',
    backReferences: '它 也 还 同样 就',
    questionWords: '',
    alternatives: [
      '周一 周二 周三 周四 周五 周六 周日',
      '星期一 星期二 星期三 星期四 星期五 星期六 星期天 星期日',
      '今天 明天 后天 昨天',
      '上午 下午 晚上',
      '红色 绿色 蓝色 黄色 黑色 白色 灰色',
      '左边 右边',
      '升序 降序',
      '前端 后端',
    ],
  },
}
