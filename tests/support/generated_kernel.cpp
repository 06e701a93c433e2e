#include "tests/support/generated_kernel.h"

#include <QRegularExpression>
#include <random>

#include "gpu/experiments/hash.h"

namespace gpulab::test {
namespace {

constexpr int threadsPerBlock = 96, blocks = 3, threads = threadsPerBlock * blocks,
              inputWords = 8192;
constexpr std::uint32_t firstHopperSeed = 12, seedsInCycle = 14;

// The first letter is the result's type, and $x stands for any value of type x.
constexpr auto expressions = R"(
u $u + $u;u $u - $u;u $u * $u;u $u * $u + $u;u $u / ($u | 1);u $u % ($u | 2);u $u / 7;u $u % 1000;u -$u
u $u & $u;u $u | $u;u $u ^ ~$u;u $u << ($u & 31);u $u >> ($u & 31);u min($u, $u);u max($u, $u);u $u < $u;u $u >= $u
i $i / ($i >> 9 | 2) / 3;i $i % (($i & 0xFFFF) + 1);i $i >> ($u & 31);i min($i, $i);i max($i, $i);i abs($i | 1)
i $i <= $i;i $i > $i && $u != $u;i $f < $f ? $i : $i;i (short)$u;i (signed char)$u;u (unsigned short)($u >> 3)
u (unsigned char)$u * (unsigned char)$u;i (short)$i / (short)(($i & 0xFF) + 1);i (int)($u << 5) >> 19;u $u >> 7 & 0x3FF
u __umulhi($u, $u);i __mulhi($i, $i);i __mul24($i, $i);u __umul24($u, $u);u __sad($i, $i, $u);u __usad($u, $u, $u)
i __popc($u);i __clz($u);i __ffs($u);u __brev($u);u __byte_perm($u, $u, $u);i __dp4a($i, $i, $i);u __dp4a($u, $u, $u)
u __funnelshift_l($u, $u, $u);u __funnelshift_rc($u, $u, $u & 63);u __dp2a_lo($u, $u, $u);i __dp2a_hi($i, $i, $i);i __rhadd($i, $i);u __uhadd($u, $u)
m $m + $m;m $m - $m;m $m * $m + $u;m $m / ($m | 1);m $m % ($u | 1);m $m << ($u & 63);m $m >> ($u & 63);m $m ^ $m
l $l / ($l >> 20 | 2);l $l % (($l & 0xFFFFFFFFF) + 1);l $l >> ($u & 63);l (long long)$i * $i;m (unsigned long long)$u * $u
l min($l, $l);m max($m, $m);i $l < $l;i $m > $m;m __umul64hi($m, $m);l __mul64hi($l, $l);i __popcll($m);i __clzll($l)
m __brevll($m);i __ffsll($l);m wideSum($m, $m, $m)
f $f + $f;f $f - $f;f $f * $f;f $f / $f;f $f * $f + $f;f fmaf($f, $f, $f);f sqrtf($f);f 1 / $f;f -$f;f fabsf($f)
f fminf($f, $f);f fmaxf($f, $f);f floorf($f);f ceilf($f);f truncf($f);f rintf($f);f roundf($f);f __saturatef($f)
f copysignf($f, (float)$i);f __fadd_rz($f, $f);f __fadd_rd($f, $f);f __fmul_ru($f, $f);f __fdiv_rd($f, $f);f __fsqrt_ru($f)
f __fmaf_rz($f, $f, $f);f __frcp_rd($f);f sinf($f);f cosf($f);f logf($f);f ldexpf($f, $i % 300);f fdimf($f, $f)
i $f == $f;i $f != $f;i !($f >= $f);i isnan($f);i isinf($f);i isfinite($d);i $d <= $d;i !($d > $d)
f (float)$i;f (float)$u;f (float)$l;f (float)$m;f __int2float_rz($i);f __uint2float_ru($u);f __ll2float_rd($l);f __ull2float_ru($m)
i __float2int_rz($f);i __float2int_rn($f);i __float2int_rd($f);u __float2uint_ru($f);l __float2ll_rn($f);m __float2ull_rz($f)
d $d + $d;d $d - $d;d $d * $d;d $d / $d;d fma($d, $d, $d);d sqrt($d);d -$d;d fabs($d);d fmin($d, $d);d fmax($d, $d)
d floor($d);d rint($d);d round($d);d __dadd_ru($d, $d);d __dmul_rz($d, $d);d __fma_rd($d, $d, $d);d exp($d);d sin($d)
d (double)$f;f (float)$d;f __double2float_rz($d);f __double2float_ru($d);d (double)$i;d (double)$m;d __ll2double_rd($l)
i __double2int_rn($d);u __double2uint_rz($d);l __double2ll_ru($d);m __double2ull_rd($d)
h __hadd_rn($h, $h);h __hsub_rn($h, $h);h __hmul_rn($h, $h);h __hfma($h, $h, $h);h __hfma_sat($h, $h, $h);h __hneg($h);h __habs($h)
h __hmin($h, $h);h __hmax($h, $h);h hfloor($h);h hrint($h);i __hlt($h, $h);i __hneu($h, $h);f __half2float($h)
h __float2half($f);h __float2half_rz($f);h __float2half_rd($f);h __float2half_ru($f);h __double2half($d);h __int2half_rn($i >> 14)
i __half2int_rn($h);u __half2uint_rz($h);i __half2short_rd($h);h __low2half($v);h __high2half($v)
v __hadd2_rn($v, $v);v __hmul2_rn($v, $v);v __hfma2($v, $v, $v);v __hmax2($v, $v);v __hgt2($v, $v);u __hle2_mask($v, $v)
v __floats2half2_rn($f, $f);v __halves2half2($h, $h);v __lowhigh2highlow($v)
b __float2bfloat16($f);b __float2bfloat16_rz($f);f __bfloat162float($b);b __hfma($b, $b, $b);b __hadd_rn($b, $b);i __hgt($b, $b)
u table[$u % 5];u called($u, $d).word;u functions[$u & 1]($u);u own[$u % 6];u (own[$u % 6] = $u)
)";

// Every thread of the block must come to these.
constexpr auto exchanges = R"(
u __shfl_sync(~0u, $u, $u % 32);u __shfl_up_sync(~0u, $u, $u % 32, 16);f __shfl_down_sync(~0u, $f, $u % 8, 8)
m __shfl_xor_sync(~0u, $m, $u % 32);u __shfl_sync(~0u, $u, $u % 32, 4);u __shfl_xor_sync(~0u, $u, $u % 32, 8)
u __ballot_sync(~0u, $i < 0);i __all_sync(~0u, $u % 64);i __any_sync(~0u, $u % 64 == 1);u __match_any_sync(~0u, $u % 5)
u __reduce_add_sync(~0u, $u);i __reduce_min_sync(~0u, $i);u __reduce_xor_sync(~0u, $u);u inBranches($u)
i __syncthreads_count($i < 0);i __syncthreads_or($u % 256 == 3) != 0;u throughShared($u, $u);u throughAtomics($u, $i)
u throughCopy(in, $u)
)";

// The same, for the tensor cores and the barrier objects.
constexpr auto hopperExchanges = R"(
f mmaHalves($v, $v, $v, $v, $v, $v, $f, $f, $u);f mmaBrains($u, $u, $u, $u, $u, $u, $f, $f, $u);v mmaToHalves($v, $v, $v, $v, $v, $u)
f mmaTf32($f, $f, $f, $f, $f, $f, $f, $f, $u);d mmaDoubles($d, $d, $d, $d, $u);i mmaBytes($u, $u, $u, $u, $u, $u, $i, $u)
f mmaHalves(tame($u), tame($u), tame($u), tame($u), tame($u), tame($u), tame($u).x, tame($u).y, $u)
f mmaBrains(mild($u), mild($u), mild($u), mild($u), mild($u), mild($u), tame($u).x, tame($u).y, $u)
f mmaTf32(real($u), real($u), real($u), real($u), real($u), real($u), real($u), real($u), $u);v mmaToHalves(tame($u), tame($u), tame($u), tame($u), tame($u), $u)
f wmmaProduct<16, 16, 16, half, half, row_major, col_major, float>($u);f wmmaProduct<32, 8, 16, half, half, col_major, row_major, float>($u)
f wmmaProduct<8, 32, 16, half, half, row_major, row_major, half>($u);f wmmaProduct<16, 16, 16, __nv_bfloat16, __nv_bfloat16, col_major, col_major, float>($u)
f wmmaProduct<16, 16, 8, precision::tf32, float, row_major, row_major, float>($u);f wmmaProduct<8, 8, 4, double, double, col_major, row_major, double>($u)
f wmmaProduct<16, 16, 16, signed char, signed char, row_major, row_major, int>($u)
u throughMatrices($u, $u);u throughBarrier(in, $u);u elected($u);u fields($u, $u % 40, $u % 40);u __fns($u, $u % 32, $i % 9)
)";

constexpr auto hopperPrelude = R"(#include <mma.h>
using namespace nvcuda::wmma;
#define R(x) "r"(*(unsigned*)&x)
__device__ unsigned stir(unsigned a) { a = (a ^ a >> 15) * 0x2C1B3C6D; return (a ^ a >> 13) * 0x297A2D39 >> 1 ^ a << 31; }
// Numbers whose products are close enough in size for every bit of a sum to count.
__device__ half2 tame(unsigned a) { a = (stir(a + threadIdx.x) & 0x9FFF9FFF) + 0x28002800; return *(half2*)&a; }
__device__ unsigned mild(unsigned a) { return (stir(a + threadIdx.x) & 0x83FF83FF) + 0x3D003D00; }
__device__ float real(unsigned a) { return __uint_as_float((stir(a + threadIdx.x) & 0x83FFFFFF) + 0x3D000000); }
__device__ float mmaHalves(half2 a, half2 b, half2 c, half2 d, half2 e, half2 f, float x, float y, unsigned pick) {
  float s[] = {x, y, -x, 0};
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};"
      : "+f"(s[0]), "+f"(s[1]), "+f"(s[2]), "+f"(s[3]) : R(a), R(b), R(c), R(d), R(e), R(f));
  return s[pick % 4];
}
__device__ float mmaBrains(unsigned a, unsigned b, unsigned c, unsigned d, unsigned e, unsigned f, float x, float y, unsigned pick) {
  float s[] = {x, y, -x, 0};
  asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};"
      : "+f"(s[0]), "+f"(s[1]), "+f"(s[2]), "+f"(s[3]) : R(a), R(b), R(c), R(d), R(e), R(f));
  return s[pick % 4];
}
__device__ float mmaTf32(float a, float b, float c, float d, float e, float f, float x, float y, unsigned pick) {
  float s[] = {x, y, -x, 0};
  unsigned rounded;
  asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(rounded) : "f"(a));
  asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};"
      : "+f"(s[0]), "+f"(s[1]), "+f"(s[2]), "+f"(s[3]) : R(rounded), R(b), R(c), R(d), R(e), R(f));
  return s[pick % 4];
}
__device__ half2 mmaToHalves(half2 a, half2 b, half2 c, half2 x, half2 y, unsigned pick) {
  unsigned s[2];
  asm("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {%0,%1},{%2,%3},{%4},{%5,%6};" : "=r"(s[0]), "=r"(s[1]) : R(a), R(b), R(c), R(x), R(y));
  return *(half2*)&s[pick % 2];
}
__device__ double mmaDoubles(double a, double b, double x, double y, unsigned pick) {
  asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1},{%2},{%3},{%0,%1};" : "+d"(x), "+d"(y) : "d"(a), "d"(b));
  return pick % 2 ? x : y;
}
__device__ int mmaBytes(unsigned a, unsigned b, unsigned c, unsigned d, unsigned e, unsigned f, int x, unsigned pick) {
  int s[] = {x, 1, ~x, 0};
  asm("mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32 {%0,%1,%2,%3},{%4,%5,%6,%7},{%8,%9},{%0,%1,%2,%3};"
      : "+r"(s[0]), "+r"(s[1]), "+r"(s[2]), "+r"(s[3]) : R(a), R(b), R(c), R(d), R(e), R(f));
  return s[pick % 4];
}
__shared__ __align__(128) unsigned char pool[16384];
template <int M, int N, int K, typename Kind, typename Cell, typename OfA, typename OfB, typename Sum>
__device__ float wmmaProduct(unsigned seed) {
  Cell* cells = (Cell*)pool;
  Sum* sums = (Sum*)(pool + 8192);
  __syncthreads();
  for (int at = threadIdx.x; at < 1024; at += blockDim.x) cells[at] = real(seed + at) * 3, sums[at] = real(seed - at);
  __syncthreads();
  if (threadIdx.x < 32) {
    fragment<matrix_a, M, N, K, Kind, OfA> a;
    fragment<matrix_b, M, N, K, Kind, OfB> b;
    fragment<accumulator, M, N, K, Sum> c;
    load_matrix_sync(a, cells, 32);
    load_matrix_sync(b, cells + 64, 32);
    load_matrix_sync(c, sums, 32, mem_row_major);
    mma_sync(c, a, b, c);
    store_matrix_sync(sums, c, 32, mem_col_major);
  }
  __syncthreads();
  return sums[threadIdx.x % M + (threadIdx.x / M + seed % 4 * 2) % N * 32];
}
__device__ unsigned throughMatrices(unsigned a, unsigned b) {
  const unsigned row = __cvta_generic_to_shared(pool) + 16 * threadIdx.x, other = row ^ 16 * 13;
  unsigned r[7];
  __syncthreads();
  asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1,%2,%3,%4};" :: "r"(row), "r"(a), "r"(b), "r"(a * b), "r"(~a) : "memory");
  __syncthreads();
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0,%1,%2,%3}, [%4];" : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "r"(other) : "memory");
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0,%1}, [%2];" : "=r"(r[4]), "=r"(r[5]) : "r"(other) : "memory");
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(r[6]) : "r"(b));
  return r[0] + 3 * r[1] + 5 * r[2] + 7 * r[3] + 11 * r[4] + 13 * r[5] + 17 * r[6];
}
__device__ unsigned throughBarrier(const unsigned* in, unsigned a) {
  const unsigned start = __cvta_generic_to_shared(pool), barrier = start + 4096;
  __syncthreads();
  if (threadIdx.x == 0) asm volatile("mbarrier.init.shared.b64 [%0], 96; fence.proxy.async;" :: "r"(barrier) : "memory");
  __syncthreads();
  if (threadIdx.x == 40) {
    asm volatile("mbarrier.expect_tx.shared.b64 [%0], 512;"
                 "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [%1], [%2], 512, [%0];"
                 :: "r"(barrier), "r"(start), "l"(in + a % 256 * 4) : "memory");
  }
  asm volatile("mbarrier.arrive.shared.b64 _, [%0];" :: "r"(barrier) : "memory");
  for (unsigned over = 0; !over;)
    asm volatile("{.reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p;}" : "=r"(over) : "r"(barrier) : "memory");
  const unsigned got = ((unsigned*)pool)[a % 128];
  __syncthreads();
  if (threadIdx.x == 0) asm volatile("mbarrier.inval.shared.b64 [%0];" :: "r"(barrier) : "memory");
  return got;
}
__device__ unsigned fields(unsigned a, unsigned b, unsigned c) {
  unsigned r[4];
  asm("bmsk.clamp.b32 %0, %5, %6; bmsk.wrap.b32 %1, %5, %6; szext.clamp.s32 %2, %4, %5; szext.wrap.u32 %3, %4, %6;"
      : "=r"(r[0]), "=r"(r[1]), "=r"(r[2]), "=r"(r[3]) : "r"(a), "r"(b), "r"(c));
  return r[0] + 3 * r[1] + 5 * r[2] + 7 * r[3];
}
__device__ unsigned elected(unsigned a) {
  asm volatile("{.reg .pred p; .reg .b32 l; elect.sync l|p, 0xFFFFFFFF; @p add.u32 %0, %0, 1; add.u32 %0, %0, l;}" : "+r"(a));
  return a;
}
)";

// Each @ is a block of statements; an empty line gives a plain one.
constexpr auto controls = R"(

if ($u % 3) @ else @
if ($f > 1) @
for (int k = $u % 5; k > 0; --k) { if ($u % 7 == k) continue; @ if ($u % 11 == k) break; }
switch ($u % 9) { case 0: @ break; case 1: u += 3; case 2: @ break; case 3: i ^= 5; break; case 5: m *= 3; break; case 6: f = 2; })";

constexpr auto prelude = R"(#include <cuda_fp16.h>
#include <cuda_bf16.h>
#include <cuda_pipeline.h>
typedef unsigned long long ull;
__constant__ unsigned table[5] = {3, 1, 4, 1000000, 5};
struct Pair { char tag; unsigned word; double number; };
__device__ __noinline__ Pair called(unsigned a, double b) { return {1, a * 3 + (b > 0), b}; }
__device__ unsigned fibonacci(unsigned n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__device__ unsigned twice(unsigned a) { return 2 * a; }
__device__ unsigned flipped(unsigned a) { return ~a; }
__device__ unsigned (*functions[2])(unsigned) = {twice, flipped};
__device__ ull wideSum(ull a, ull b, ull c) {
  asm("{.reg .b64 t, h; mad.lo.cc.u64 t, %0, %1, %2; madc.hi.u64 h, %0, %1, 0; sub.cc.u64 t, t, %1; subc.u64 %0, h, %2;}" : "+l"(a) : "l"(b), "l"(c));
  return a;
}
__device__ unsigned inBranches(unsigned a) {
  if (a & 4) return __shfl_xor_sync(~0u, a + 1, 5);
  return __shfl_xor_sync(~0u, a * 7, 3) + 1;
}
__device__ unsigned throughShared(unsigned a, unsigned from) {
  extern __shared__ unsigned short halves[];
  __syncthreads();
  halves[threadIdx.x] = a;
  __syncthreads();
  return halves[from % blockDim.x];
}
__device__ unsigned throughAtomics(unsigned a, int b) {
  __shared__ unsigned cells[6];
  __syncthreads();
  if (threadIdx.x < 6) cells[threadIdx.x] = 9;
  __syncthreads();
  atomicAdd(cells, a), atomicXor(cells + 1, a), atomicMin((int*)cells + 2, b), atomicMax(cells + 3, a);
  atomicInc(cells + 4, 40), atomicDec(cells + 5, 50);
  __syncthreads();
  return cells[threadIdx.x % 6];
}
__device__ unsigned throughCopy(const unsigned* in, unsigned a) {
  __shared__ uint4 stage[96];
  __syncthreads();
  __pipeline_memcpy_async(stage + threadIdx.x, in + a % 256 * 4, 16, a % 3 ? 0 : 8);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __syncthreads();
  const uint4 got = stage[a % 96];
  return got.x + 3 * got.w;
}
// Which NaN a result is, CUDA leaves open.
__device__ ull bits(float a) { return a != a ? 1 : __float_as_uint(a); }
__device__ ull bits(double a) { return a != a ? 1 : __double_as_longlong(a); }
__device__ ull bits(half a) { return __hisnan(a) ? 1 : __half_as_ushort(a); }
__device__ ull bits(__nv_bfloat16 a) { return __hisnan(a) ? 1 : __bfloat16_as_ushort(a); }
__device__ ull bits(half2 a) { return bits(a.x) << 16 | bits(a.y); }
template <typename Whole> __device__ ull bits(Whole a) { return a; }
template <typename... Values> __device__ ull digest(Values... values) {
  ull all = 0;
  return ((all = (all ^ bits(values)) * 0x9E3779B97F4A7C15), ...);
}
#define U(n) in[(n + t * (n % 7 + 1)) % 8192]
#define I(n) ((int)U(n))
#define M(n) ((ull)U(n) << 32 | U((n + 99)))
#define L(n) ((long long)M(n))
#define F(n) __uint_as_float(U(n))
#define D(n) (U(n) % 3 ? (double)F(n) * 1.1 : __longlong_as_double(M(n)))
#define H(n) __ushort_as_half(U(n) >> U((n + 1)) % 2 * 16)
#define B(n) __ushort_as_bfloat16(U(n) >> 16)
#define V(n) __halves2half2(H(n), H((n + 5)))
PROBE {
  const unsigned t = blockIdx.x * blockDim.x + threadIdx.x;
  ull* results = (ull*)out + t;
  unsigned u = U(1), own[6] = {1, 2, 3, t};
  int i = I(2); ull m = M(3); long long l = L(4); float f = F(5); double d = D(6);
  half h = H(7); half2 v = V(8); __nv_bfloat16 b = B(9);
)";

QStringList listOf(const char* text) {
  return QString(text).split(QRegularExpression("[;\n]"), Qt::SkipEmptyParts);
}

class Writer {
 public:
  explicit Writer(std::uint32_t seed)
      : random_(seed), chained_(seed != 0 && seed % seedsInCycle < firstHopperSeed) {}

  std::uint32_t below(qsizetype limit) { return random_() % limit; }
  QString oneOf(const QStringList& list) { return list[below(list.size())]; }

  QString assignment(const QString& entry) {
    return entry[0] + (" = " + filled(entry.mid(2))) + ";";
  }

  QString statement(int depth) {
    const auto inner = [&] {
      const QString first = statement(depth + 1);
      return "{ " + first + " " + statement(depth + 1) + " }";
    };
    QString text = filled(depth > 1 ? "" : oneOf(QString(controls).split('\n')));
    while (text.contains('@')) text.replace(text.indexOf('@'), 1, inner());
    return text.isEmpty() ? assignment(oneOf(listOf(expressions))) : text;
  }

  // Awkward as ints, floats or halves; floats of everyday size; and any bits at all.
  std::uint32_t word() {
    constexpr std::array<std::uint32_t, 20> edges{
        0,          1,          2,          0x80000000, 0xFFFFFFFF, 0x7FFFFFFF, 0x7F800000,
        0xFF800000, 0x7FC00000, 0x3F800000, 0xBF000000, 0x40200000, 0x007FFFFF, 0x7F7FFFFF,
        0x4F000000, 0xCF000000, 0x477FF000, 0x33000000, 0x7C003C00, 0x7BFFFC00};
    const std::uint32_t kind = below(4);
    const std::uint32_t any = random_();
    return kind == 0   ? edges[any % edges.size()]
           : kind == 1 ? any
                       : (any & 0x87FFFFFF) + 0x3C000000;
  }

 private:
  QString filled(QString text) {
    for (qsizetype at = 0; (at = text.indexOf('$')) >= 0;) {
      const QString type = text[at + 1];
      const bool fresh = !chained_ || below(3) != 0 || text.contains("own[");
      text.replace(at, 2,
                   fresh ? QString("%1(%2)").arg(type.toUpper()).arg(below(inputWords)) : type);
    }
    return text;
  }

  std::mt19937 random_;
  bool chained_;
};

}  // namespace

GeneratedKernel::GeneratedKernel(std::uint32_t seed) {
  Writer writer(seed);
  const auto add = [&](const QString& code, const QString& result) {
    statements << code;
    probe.source += QString("  %1 *results = %2; results += %3;\n").arg(code, result).arg(threads);
  };
  const bool usesHopper = seed % seedsInCycle >= firstHopperSeed;
  const QStringList together = listOf(usesHopper ? hopperExchanges : exchanges);
  probe.source = prelude;
  if (usesHopper) probe.source.replace("PROBE {", hopperPrelude + QString("PROBE {"));
  if (seed == 0 || usesHopper) {
    for (const QString& entry : usesHopper ? together : listOf(expressions) + together)
      add(writer.assignment(entry), QString("bits(%1)").arg(entry[0]));
  }
  constexpr int mixedStatements = 24;
  for (int i = 0; seed != 0 && !usesHopper && i < mixedStatements; ++i) {
    add(writer.below(4) == 0 ? writer.assignment(writer.oneOf(together)) : writer.statement(0),
        "digest(u, i, m, l, f, d, h, v, b)");
  }
  // Last, because ptxas 13.0 may not bring the lanes together for a shuffle that follows recursion.
  add(writer.assignment("u fibonacci($u % 7)"), "u");
  probe.source += "}\n";
  probe.launch = {{blocks}, {threadsPerBlock}, 2 * threadsPerBlock};
  probe.input.resize(inputWords);
  std::ranges::generate(probe.input, [&] { return writer.word(); });
  probe.outputWords = statements.size() * 2 * threads;
}

QString GeneratedKernel::differences(const Words32& expected, const Words32& actual) const {
  constexpr int mostLines = 40;
  QStringList lines;
  for (std::size_t at = 0, next = 0; at < expected.size() && lines.size() < mostLines; ++at) {
    if (at < next || expected[at] == actual[at]) continue;
    const std::size_t statement = at / 2 / threads;
    lines << QString("%1 thread %2: %3, not %4")
                 .arg(statements[statement])
                 .arg(at / 2 % threads)
                 .arg(actual[at], 0, 16)
                 .arg(expected[at], 0, 16);
    next = (statement + 1) * 2 * threads;
  }
  return lines.join('\n');
}

std::uint64_t digestOf(const Words32& words) {
  std::uint64_t digest = 0;
  for (const std::uint32_t word : words) digest = mix(digest + word + 1);
  return digest;
}

}  // namespace gpulab::test
