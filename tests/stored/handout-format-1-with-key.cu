// exercise=sum cover=256 block=256
//! title: Sum reduction
//! title-ja: 総和のリダクション
//! title-ru: Редукция: сумма
//! task: Add in[0] … in[n − 1] to total[0], which starts at 0.
//! task: To meet the limit, let each block add its own cells first, and use one atomicAdd for the block.
//! task-ja: inのn個の要素を total[0] に足してください（初期値は0）。
//! task-ja: 上限を守るには、まずブロック内で合計し、atomicAddをブロックごとに1回にします。
//! task-ru: Прибавьте n элементов in к total[0]; вначале там 0.
//! task-ru: Чтобы уложиться в предел, сначала сложите элементы внутри блока и вызовите atomicAdd один раз на блок.
//! sizes: n=2048; n=1000; n=257; n=1
//! input: in[n] from -1000 to 1000
//! output: total[1] zeroed
//! covers: [n]
//! limit: atomics=16 sectors=400
//! limit: atomics=2x sectors=2x steps=24x
//! signature: __global__ void reduce(const int* in, int* total, int n)

__global__ void reduce(const int* in, int* total, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) total[0] += in[i];
}

//! expected: n=1
//! +wEAAA==
//! expected: n=1000
//! 947//w==
//! expected: n=2048
//! mZ3//w==
//! expected: n=257
//! TMr//w==
//! key:
//! oWVjYXNlc6Rmbj0yMDQ4oWVjb3N0c6VuYXRvbWljX3NlY3RvcnMIZ2F0b21pY3MIZ3NlY3RvcnMZAQBlc3RlcHMYJmp3YXZl
//! ZnJvbnRzGQFoZm49MTAwMKFlY29zdHOlbmF0b21pY19zZWN0b3JzBGdhdG9taWNzBGdzZWN0b3JzGH1lc3RlcHMYJmp3YXZl
//! ZnJvbnRzGLRlbj0yNTehZWNvc3RzpW5hdG9taWNfc2VjdG9ycwJnYXRvbWljcwJnc2VjdG9ycxghZXN0ZXBzGCZqd2F2ZWZy
//! b250cxhaY249MaFlY29zdHOlbmF0b21pY19zZWN0b3JzAWdhdG9taWNzAWdzZWN0b3JzAWVzdGVwcxgmandhdmVmcm9udHMY
//! LQ==
