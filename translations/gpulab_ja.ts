<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Experiments</name>
    <message>
        <source>CPU, three loops</source>
        <translation>CPU・三重ループ</translation>
    </message>
    <message>
        <source>The definition, written out: one core, one element at a time</source>
        <translation>定義どおりに、1コアで1要素ずつ計算する</translation>
    </message>
    <message>
        <source>The inner loop walks down a column of B, so it uses one float from each cache line that it fetches.</source>
        <translation>内側のループがBを列方向にたどるため、キャッシュラインを読み込んでも、使うのはfloat 1個だけです。</translation>
    </message>
    <message>
        <source>CPU, blocks and threads</source>
        <translation>CPU・ブロック化と並列化</translation>
    </message>
    <message>
        <source>Walk along rows, in blocks that fit the cache, on every core</source>
        <translation>キャッシュに収まるブロックに分け、全コアで行方向に処理する</translation>
    </message>
    <message>
        <source>Whole cache lines are used, the inner loop becomes vector instructions, and each core takes its own band of rows.</source>
        <translation>キャッシュラインを無駄なく使え、内側のループもベクトル化されます。各コアは別々の行を受け持ちます。</translation>
    </message>
    <message>
        <source>CPU, OpenBLAS</source>
        <translation>CPU・OpenBLAS</translation>
    </message>
    <message>
        <source>Call a tuned library: the fair opponent for a GPU</source>
        <translation>GPUと公平に比べるため、最適化済みライブラリを呼ぶ</translation>
    </message>
    <message>
        <source>OpenBLAS repacks the matrices for the cache and keeps a tile of C in vector registers.</source>
        <translation>OpenBLASは行列をキャッシュ向けに並べ替え、Cのタイルをベクトルレジスタに保持します。</translation>
    </message>
    <message>
        <source>One thread per element</source>
        <translation>1要素に1スレッド</translation>
    </message>
    <message>
        <source>The two outer loops become a grid of threads</source>
        <translation>外側の二重ループを、スレッドのグリッドに置き換える</translation>
    </message>
    <message>
        <source>Thousands of elements are computed at once, but every multiply-add still needs two loads from global memory.</source>
        <translation>何千もの要素を同時に計算しますが、積和演算のたびにグローバルメモリから2回ロードします。</translation>
    </message>
    <message>
        <source>Shared-memory tiles</source>
        <translation>共有メモリのタイル</translation>
    </message>
    <message>
        <source>A block loads each tile once, and all its threads reuse it</source>
        <translation>ブロックがタイルを一度だけ読み込み、全スレッドで再利用する</translation>
    </message>
    <message>
        <source>With 16×16 tiles, each value from global memory serves 16 threads, so there are 16 times fewer global loads.</source>
        <translation>16×16のタイルでは、一度読んだ値を16スレッドが使うので、グローバルメモリからのロードは16分の1になります。</translation>
    </message>
    <message>
        <source>Register tiles</source>
        <translation>レジスタタイル</translation>
    </message>
    <message>
        <source>Each thread computes 8×8 elements in its registers</source>
        <translation>各スレッドが8×8要素をレジスタ上で計算する</translation>
    </message>
    <message>
        <source>Shared memory was the limit: two reads for each multiply-add. Now 16 reads feed 64 of them.</source>
        <translation>前の実装では積和演算1回につき共有メモリを2回読んでおり、これがボトルネックでした。今度は16回の読み込みで積和演算を64回行えます。</translation>
    </message>
    <message>
        <source>Wide loads</source>
        <translation>ベクトルロード</translation>
    </message>
    <message>
        <source>Each load moves four floats at once</source>
        <translation>1回のロードでfloatを4個まとめて読む</translation>
    </message>
    <message>
        <source>A quarter as many load instructions leaves more turns for arithmetic. In global memory this works only when the row length is a multiple of four.</source>
        <translation>ロード命令が4分の1になり、その分を演算に回せます。グローバルメモリでは、行の長さが4の倍数のときだけ使えます。</translation>
    </message>
    <message>
        <source>Double buffering</source>
        <translation>ダブルバッファリング</translation>
    </message>
    <message>
        <source>Fetch the next tile while multiplying this one</source>
        <translation>今のタイルの積を計算しながら、次のタイルを読み込む</translation>
    </message>
    <message>
        <source>The wait for global memory hides behind arithmetic, and with two sets of tiles one barrier a step is enough.</source>
        <translation>グローバルメモリのレイテンシを演算で隠蔽できます。タイルが2組あるので、バリアも1ステップに1回で済みます。</translation>
    </message>
    <message>
        <source>Tensor cores, BF16</source>
        <translation>Tensorコア・BF16</translation>
    </message>
    <message>
        <source>A warp multiplies 16×16 pieces on the tensor cores</source>
        <translation>ワープがTensorコアで16×16の小行列の積を計算する</translation>
    </message>
    <message>
        <source>One instruction does thousands of multiply-adds. The price is precision: inputs keep 8 significant bits instead of 24.</source>
        <translation>1命令で数千回の積和演算を行います。その代わり精度は下がり、入力の有効ビット数は24から8に減ります。</translation>
    </message>
    <message>
        <source>cuBLAS</source>
        <translation>cuBLAS</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library, in full FP32</source>
        <translation>NVIDIAのライブラリをFP32のまま呼ぶ</translation>
    </message>
    <message>
        <source>cuBLAS uses the same ideas, and picks from many kernels the one tuned for this size and this GPU.</source>
        <translation>cuBLASも同じ手法を使っています。多数のカーネルの中から、このサイズとGPUに最適なものを選びます。</translation>
    </message>
    <message>
        <source>Matrix multiply</source>
        <translation>行列の積</translation>
    </message>
    <message>
        <source>Reuse data</source>
        <translation>データを再利用する</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>連番</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>乱数</translation>
    </message>
    <message>
        <source>Rows, m</source>
        <translation>行数 m</translation>
    </message>
    <message>
        <source>Columns, n</source>
        <translation>列数 n</translation>
    </message>
    <message>
        <source>Depth, k</source>
        <translation>内側の次元 k</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>タイルサイズ</translation>
    </message>
    <message>
        <source>Classic 1024</source>
        <translation>定番 1024</translation>
    </message>
    <message>
        <source>Tiny 4×4</source>
        <translation>極小 4×4</translation>
    </message>
    <message>
        <source>Small 256</source>
        <translation>小 256</translation>
    </message>
    <message>
        <source>Large 4096</source>
        <translation>大 4096</translation>
    </message>
    <message>
        <source>Odd 4097</source>
        <translation>奇数 4097</translation>
    </message>
    <message>
        <source>CPU, two loops</source>
        <translation>CPU・二重ループ</translation>
    </message>
    <message>
        <source>Reads run along a row, but each write lands on another cache line.</source>
        <translation>読み込みは行方向に連続していますが、書き込み先は毎回別のキャッシュラインになります。</translation>
    </message>
    <message>
        <source>Move blocks that fit the cache, on every core</source>
        <translation>キャッシュに収まるブロックに分け、全コアで転置する</translation>
    </message>
    <message>
        <source>Each cache line is used in full before it is evicted, and several cores draw more memory bandwidth than one.</source>
        <translation>キャッシュラインを、追い出される前に使い切ります。また、複数のコアなら1コアより多くのメモリ帯域幅を引き出せます。</translation>
    </message>
    <message>
        <source>Mistake: one-row launch</source>
        <translation>誤り：1次元で起動</translation>
    </message>
    <message>
        <source>A correct kernel, launched in one dimension</source>
        <translation>正しいカーネルを1次元で起動してしまう</translation>
    </message>
    <message>
        <source>In a one-dimensional launch y is 0 in every thread, so only the first row is moved. The rest of the output keeps whatever it held before.</source>
        <translation>1次元で起動すると全スレッドでyが0になるため、最初の行しか転置されません。出力の残りの部分には、元から入っていた値がそのまま残ります。</translation>
    </message>
    <message>
        <source>The two loops become a grid of threads</source>
        <translation>二重ループを、スレッドのグリッドに置き換える</translation>
    </message>
    <message>
        <source>A warp&apos;s reads are coalesced into a few 32-byte sectors, but its writes are a row apart and each touches a sector of its own.</source>
        <translation>ワープの読み込みはコアレスアクセスになり、32バイトのセクタ数個で済みます。一方、書き込み先は1行ずつ離れているため、スレッドごとに別のセクタになります。</translation>
    </message>
    <message>
        <source>Shared tile</source>
        <translation>共有メモリのタイル</translation>
    </message>
    <message>
        <source>Turn each tile in shared memory, so that writes are coalesced too</source>
        <translation>共有メモリ上でタイルを転置し、書き込みもコアレスアクセスにする</translation>
    </message>
    <message>
        <source>A warp now writes 32 neighbouring elements: 4 sectors instead of 32. But it reads a column of the tile, which lies in a single bank.</source>
        <translation>ワープが連続する32要素に書き込むので、セクタ数は32から4に減ります。ただし、タイルを列方向に読むため、アクセスが1つのバンクに集中します。</translation>
    </message>
    <message>
        <source>Padded tile</source>
        <translation>パディング付きタイル</translation>
    </message>
    <message>
        <source>One spare column removes the bank conflict</source>
        <translation>1列余分に確保して、バンク競合をなくす</translation>
    </message>
    <message>
        <source>With 33 elements to a row, a column of the tile lies in 32 different banks, and is read in one pass instead of 32.</source>
        <translation>1行を33要素にすると、タイルの列が32個のバンクに分散し、32パス（wavefront）かかっていた読み込みが1パスで済みます。</translation>
    </message>
    <message>
        <source>Tuned 64×64 tile</source>
        <translation>最適化した64×64タイル</translation>
    </message>
    <message>
        <source>Larger tiles, taken in the order of the output</source>
        <translation>タイルを大きくし、出力の並び順に処理する</translation>
    </message>
    <message>
        <source>Each thread has eight loads in flight instead of four, and blocks that run together write to the same rows of the output.</source>
        <translation>各スレッドが同時に発行するロードが4個から8個に増え、同時に動くブロックは出力の同じ行に書き込みます。</translation>
    </message>
    <message>
        <source>cuBLAS geam</source>
        <translation>cuBLAS geam</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library</source>
        <translation>NVIDIAのライブラリを呼ぶ</translation>
    </message>
    <message>
        <source>The library meets the same limit as our kernels: the bandwidth of global memory.</source>
        <translation>ライブラリでも、ボトルネックはここまでのカーネルと同じく、グローバルメモリの帯域幅です。</translation>
    </message>
    <message>
        <source>Plain copy (the limit)</source>
        <translation>単純コピー（上限）</translation>
    </message>
    <message>
        <source>Move the same bytes without transposing them</source>
        <translation>同じバイト数を、転置せずにコピーする</translation>
    </message>
    <message>
        <source>A transpose has to read and write every byte once, so on a large matrix a plain copy shows the best that it can hope for.</source>
        <translation>転置でも全バイトを1回ずつ読み書きするので、大きな行列では単純コピーの速さが上限の目安になります。</translation>
    </message>
    <message>
        <source>Matrix transpose</source>
        <translation>行列の転置</translation>
    </message>
    <message>
        <source>Coalesce memory access</source>
        <translation>コアレスアクセスにする</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Block width</source>
        <translation>ブロックの幅</translation>
    </message>
    <message>
        <source>Block height</source>
        <translation>ブロックの高さ</translation>
    </message>
    <message>
        <source>Classic 5×5</source>
        <translation>定番 5×5</translation>
    </message>
    <message>
        <source>Small 12×7</source>
        <translation>小 12×7</translation>
    </message>
    <message>
        <source>Medium 2048</source>
        <translation>中 2048</translation>
    </message>
    <message>
        <source>Large 8192</source>
        <translation>大 8192</translation>
    </message>
    <message>
        <source>Odd 8191×8193</source>
        <translation>奇数 8191×8193</translation>
    </message>
    <message>
        <source>Huge 16384</source>
        <translation>特大 16384</translation>
    </message>
    <message>
        <source>CPU, one loop</source>
        <translation>CPU・単純なループ</translation>
    </message>
    <message>
        <source>GAP&apos;s generator: each value is the sum of two earlier ones</source>
        <translation>GAPの生成器：前に生成した2つの値を足して次の値を作る</translation>
    </message>
    <message>
        <source>A draw is one addition, but it needs the draws before it, so the job looks serial.</source>
        <translation>乱数1個は加算1回で作れますが、それ以前の値が必要なので、逐次処理しかできないように見えます。</translation>
    </message>
    <message>
        <source>CPU, jumps and threads</source>
        <translation>CPU・ジャンプと並列化</translation>
    </message>
    <message>
        <source>Each core jumps ahead to its own part of the sequence</source>
        <translation>各コアが数列の担当部分までジャンプする</translation>
    </message>
    <message>
        <source>The generator is linear, so a jump of n draws takes about log n products of polynomials.</source>
        <translation>生成器は線形なので、n個先へのジャンプは多項式の積およそlog n回で済みます。</translation>
    </message>
    <message>
        <source>One thread</source>
        <translation>1スレッド</translation>
    </message>
    <message>
        <source>The CPU&apos;s loop, moved to the GPU as it is</source>
        <translation>CPUのループをそのままGPUに移す</translation>
    </message>
    <message>
        <source>One GPU thread is far slower than one CPU core. A GPU is fast only when many thousands of threads share the work.</source>
        <translation>GPUの1スレッドはCPUの1コアよりずっと低速です。GPUが速いのは、何千ものスレッドで処理を分担したときだけです。</translation>
    </message>
    <message>
        <source>Mistake: stuck index</source>
        <translation>誤り：進まない添字</translation>
    </message>
    <message>
        <source>The position is passed by value</source>
        <translation>位置を値渡ししている</translation>
    </message>
    <message>
        <source>Each draw moves only its own copy of p, so the same word is added again and again. The output is an arithmetic progression.</source>
        <translation>生成のたびに進むのはpのコピーだけなので、同じワードが何度も足され、出力は等差数列になります。</translation>
    </message>
    <message>
        <source>A stream per thread</source>
        <translation>スレッドごとの乱数列</translation>
    </message>
    <message>
        <source>Every thread runs a generator of its own, from its own seed</source>
        <translation>各スレッドが別々のシードで専用の生成器を動かす</translation>
    </message>
    <message>
        <source>No thread needs another&apos;s values, and its 55 words fit in registers. The price is a sequence that differs from GAP&apos;s.</source>
        <translation>ほかのスレッドの値は不要で、55ワードの状態はレジスタに収まります。その代わり、数列はGAPのものと異なります。</translation>
    </message>
    <message>
        <source>Mistake: same seed</source>
        <translation>誤り：同じシード</translation>
    </message>
    <message>
        <source>Every thread starts from the same seed</source>
        <translation>すべてのスレッドが同じシードから始める</translation>
    </message>
    <message>
        <source>All threads then draw the same 451 values, so each value appears 32 times in a row, and every warp repeats the first.</source>
        <translation>全スレッドが同じ451個の値を生成するので、各値が32回続けて現れ、どのワープも最初のワープの繰り返しになります。</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Each warp jumps to its own part of GAP&apos;s one sequence</source>
        <translation>各ワープが、GAPと同じ乱数列の担当部分へジャンプする</translation>
    </message>
    <message>
        <source>Powers of t carry a warp to any place in a few steps, and from there it draws many values at a time. The output is GAP&apos;s, bit for bit.</source>
        <translation>tのべき乗を使えば、ワープは数ステップで任意の位置へジャンプでき、そこから多数の値をまとめて生成します。出力はGAPとビット単位で一致します。</translation>
    </message>
    <message>
        <source>cuRAND Philox</source>
        <translation>cuRAND Philox</translation>
    </message>
    <message>
        <source>Philox computes each value from its place alone, so nothing is serial. The limit is the bandwidth of global memory.</source>
        <translation>Philoxは各値をその位置だけから計算するので、逐次の部分がありません。速度はグローバルメモリの帯域幅で決まります。</translation>
    </message>
    <message>
        <source>Random numbers</source>
        <translation>乱数</translation>
    </message>
    <message>
        <source>Split a serial job</source>
        <translation>逐次処理を分割する</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Values below</source>
        <translation>値の上限（未満）</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>読み飛ばす個数</translation>
    </message>
    <message>
        <source>Classic, 0 to 99</source>
        <translation>定番 0～99</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>サイコロ</translation>
    </message>
    <message>
        <source>Far ahead</source>
        <translation>はるか先の値</translation>
    </message>
    <message>
        <source>Large 2²⁸</source>
        <translation>大 2²⁸</translation>
    </message>
    <message>
        <source>CPU, trial division</source>
        <translation>CPU・試し割り</translation>
    </message>
    <message>
        <source>Divide each number by each prime, on one core</source>
        <translation>1コアで、各数を各素数で割る</translation>
    </message>
    <message>
        <source>Half of the numbers leave the loop at 2, but a rough number is divided by every prime.</source>
        <translation>半数は2で割り切れてすぐループを抜けますが、ラフ数（小さな素因数を持たない数）はすべての素数で割ってみることになります。</translation>
    </message>
    <message>
        <source>CPU, sieve and threads</source>
        <translation>CPU・ふるいと並列化</translation>
    </message>
    <message>
        <source>Strike out multiples with repeating patterns of bits, on every core</source>
        <translation>周期的なビットパターンを使い、全コアで倍数をふるい落とす</translation>
    </message>
    <message>
        <source>Nothing is divided, and one vector instruction strikes out multiples among hundreds of numbers.</source>
        <translation>除算は使いません。ベクトル命令1つで、数百個の数から倍数をふるい落とします。</translation>
    </message>
    <message>
        <source>CPU, Legendre&apos;s formula</source>
        <translation>CPU・ルジャンドルの公式</translation>
    </message>
    <message>
        <source>Count the multiples without looking at any number</source>
        <translation>個々の数を見ずに倍数を数える</translation>
    </message>
    <message>
        <source>Inclusion and exclusion has a term for each product of primes, however long the range. On a long range with few primes it beats every kernel; with many, the terms explode.</source>
        <translation>包除原理の項は素数の積ごとに1つで、範囲の長さにはよりません。範囲が長く素数が少なければどのカーネルよりも速くなりますが、素数が多いと項の数が爆発的に増えます。</translation>
    </message>
    <message>
        <source>Primes in global memory</source>
        <translation>グローバルメモリに素数表</translation>
    </message>
    <message>
        <source>The classic launch: 32 blocks of 29 threads, each with its own share</source>
        <translation>定番の起動設定：29スレッドのブロック32個が、それぞれの区間を受け持つ</translation>
    </message>
    <message>
        <source>928 threads share the range. That usually beats one CPU core today, though an H100 has room for 270,336.</source>
        <translation>928スレッドで範囲を分担します。今のGPUならこれでもたいていCPUの1コアより高速ですが、H100は270,336スレッドを同時に実行できます。</translation>
    </message>
    <message>
        <source>Primes in shared memory</source>
        <translation>共有メモリに素数表</translation>
    </message>
    <message>
        <source>Each block keeps its own copy of the primes</source>
        <translation>各ブロックが素数表のコピーを持つ</translation>
    </message>
    <message>
        <source>The GeForce 8400 GS had no cache for global memory, so this helped. Today the primes stay in the L1 cache, which is the same hardware as shared memory, so the copy gains nothing.</source>
        <translation>GeForce 8400 GSにはグローバルメモリのキャッシュがなかったので、効果がありました。今のGPUでは素数表がL1キャッシュに載ります。L1キャッシュは共有メモリと同じハードウェアなので、コピーしても速くなりません。</translation>
    </message>
    <message>
        <source>Fill the chip</source>
        <translation>GPU全体を使う</translation>
    </message>
    <message>
        <source>Launch as many threads as the GPU can hold</source>
        <translation>GPUが同時に実行できるだけのスレッドを起動する</translation>
    </message>
    <message>
        <source>Every multiprocessor now has warps to run while others wait. But a warp stays in the loop until its last lane leaves.</source>
        <translation>どのマルチプロセッサ（SM）も、あるワープが待つ間に別のワープを実行できます。ただし、ワープは最後のレーンが抜けるまでループを回り続けます。</translation>
    </message>
    <message>
        <source>No division</source>
        <translation>割り算なし</translation>
    </message>
    <message>
        <source>Multiply by each prime&apos;s inverse instead of dividing</source>
        <translation>割る代わりに各素数の逆元を掛ける</translation>
    </message>
    <message>
        <source>A GPU has no instruction that divides whole numbers, so each remainder takes dozens. A multiplication and a comparison take a few.</source>
        <translation>GPUには整数の除算命令がなく、剰余1回に数十命令かかります。乗算と比較なら数命令です。</translation>
    </message>
    <message>
        <source>Bit sieve</source>
        <translation>ビットふるい</translation>
    </message>
    <message>
        <source>Lay repeating patterns of multiples over each other, and count the gaps</source>
        <translation>倍数の周期的なパターンを重ね、残った数を数える</translation>
    </message>
    <message>
        <source>One load and one OR deal with 120 numbers, the patterns stay in the cache, and no lane waits for another.</source>
        <translation>ロード1回とOR 1回で120個の数を処理します。パターンはキャッシュに残り、レーンどうしの待ちもありません。</translation>
    </message>
    <message>
        <source>The same in Java</source>
        <translation>同じ処理のJava版</translation>
    </message>
    <message>
        <source>Classic, 9 digits</source>
        <translation>定番 9桁</translation>
    </message>
    <message>
        <source>Published for a GeForce 8400 GS and its host, with allocation and copies</source>
        <translation>GeForce 8400 GSとそのホストでの公表値（メモリ確保と転送を含む）</translation>
    </message>
    <message>
        <source>Mobile 070</source>
        <translation>携帯番号 070</translation>
    </message>
    <message>
        <source>Mobile 080</source>
        <translation>携帯番号 080</translation>
    </message>
    <message>
        <source>Published for a computer of that time</source>
        <translation>当時のコンピュータでの公表値</translation>
    </message>
    <message>
        <source>Mobile 090</source>
        <translation>携帯番号 090</translation>
    </message>
    <message>
        <source>Up to 1,000</source>
        <translation>1,000まで</translation>
    </message>
    <message>
        <source>Up to 10¹²</source>
        <translation>10¹²まで</translation>
    </message>
    <message>
        <source>Rough numbers</source>
        <translation>ラフ数</translation>
    </message>
    <message>
        <source>When the GPU loses</source>
        <translation>GPUが負けるとき</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初の数</translation>
    </message>
    <message>
        <source>Primes below</source>
        <translation>素数の上限（未満）</translation>
    </message>
    <message>
        <source>Add the items one after another, on one core</source>
        <translation>1コアで要素を順に足す</translation>
    </message>
    <message>
        <source>Each item is read once and added once, so the speed is that of memory.</source>
        <translation>各要素を1回読んで1回足すだけなので、速度はメモリ帯域幅で決まります。</translation>
    </message>
    <message>
        <source>CPU, threads</source>
        <translation>CPU・並列化</translation>
    </message>
    <message>
        <source>Each core adds its own part</source>
        <translation>各コアが担当部分を足す</translation>
    </message>
    <message>
        <source>Several cores draw more memory bandwidth than one.</source>
        <translation>複数のコアは、1コアより多くのメモリ帯域幅を引き出せます。</translation>
    </message>
    <message>
        <source>The driver chooses</source>
        <translation>ドライバに任せる</translation>
    </message>
    <message>
        <source>Give OpenCL no group size, and ask the kernel what it got</source>
        <translation>OpenCLにグループサイズを渡さず、選ばれた値をカーネルで調べる</translation>
    </message>
    <message>
        <source>In OpenCL 1.2 the size must divide the number of items, so a large prime gets groups of one. A scalar argument only goes in: the size comes back through a buffer, and through printf, which was once an AMD extension.</source>
        <translation>OpenCL 1.2ではサイズが要素数の約数に限られるため、大きな素数では1スレッドのグループになります。スカラー引数は入力専用なので、サイズはバッファと、かつてAMDの拡張だったprintfで返します。</translation>
    </message>
    <message>
        <source>Largest divisor</source>
        <translation>最大の約数</translation>
    </message>
    <message>
        <source>Share the items equally among the fewest groups that can hold them</source>
        <translation>できるだけ少ないグループに要素を等分する</translation>
    </message>
    <message>
        <source>The size is the largest divisor of the number of items, up to the capacity. It leaps about as that number changes, and a group of one leaves 31 of a warp&apos;s 32 lanes idle.</source>
        <translation>サイズは、要素数の約数のうちサイズ上限以下で最大のものです。要素数が変わるたびに大きく変動し、1スレッドのグループではワープの32レーン中31レーンが非アクティブになります。</translation>
    </message>
    <message>
        <source>Round up and guard</source>
        <translation>切り上げてガード</translation>
    </message>
    <message>
        <source>Launch full groups, and let the spare threads add zero</source>
        <translation>グループを上限のサイズで起動し、余ったスレッドは0を足す</translation>
    </message>
    <message>
        <source>If the capacity is a multiple of 32, only the last group has idle lanes, whatever the number of items.</source>
        <translation>サイズ上限が32の倍数なら、要素数によらず、非アクティブなレーンが出るのは最後のグループだけです。</translation>
    </message>
    <message>
        <source>Grid stride, wide loads</source>
        <translation>グリッドストライド</translation>
    </message>
    <message>
        <source>Launch one full wave, and let each thread add many items</source>
        <translation>ちょうど1ウェーブ分だけ起動し、各スレッドが多くの要素を足す</translation>
    </message>
    <message>
        <source>Barriers and atomics happen once for thousands of items, and each load brings four, so only memory sets the speed.</source>
        <translation>バリアとアトミック演算は数千要素に1回で、ロード1回で4要素を読むため、速度はメモリ帯域幅だけで決まります。</translation>
    </message>
    <message>
        <source>Move as many bytes without adding them</source>
        <translation>足し算をせず、同じバイト数を読み書きする</translation>
    </message>
    <message>
        <source>Reading and writing half of the items moves as many bytes as reading them all. A sum can come out a little ahead, since memory need not switch between reads and writes.</source>
        <translation>要素の半分をコピーすると、全要素を読むのと同じバイト数を読み書きします。総和はメモリの読み書きの切り替えがない分、これより少し速くなることもあります。</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>ワークグループサイズ</translation>
    </message>
    <message>
        <source>Keep the machine full</source>
        <translation>マシンを遊ばせない</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>要素数</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>サイズ上限</translation>
    </message>
    <message>
        <source>Classic prime</source>
        <translation>定番の素数</translation>
    </message>
    <message>
        <source>Round 2²⁴</source>
        <translation>切りのよい2²⁴</translation>
    </message>
    <message>
        <source>Groups of 94</source>
        <translation>94個ずつ</translation>
    </message>
    <message>
        <source>Small 1,000</source>
        <translation>小 1,000</translation>
    </message>
    <message>
        <source>Prime 1,009</source>
        <translation>素数 1,009</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>自作カーネル</translation>
    </message>
    <message>
        <source>Asynchronous copies</source>
        <translation>非同期コピー</translation>
    </message>
    <message>
        <source>Copy tiles straight to shared memory, and read operands one step ahead</source>
        <translation>タイルを共有メモリへ直接コピーし、オペランドを1ステップ先に読む</translation>
    </message>
    <message>
        <source>Copy engine and wgmma</source>
        <translation>コピーエンジンとwgmma</translation>
    </message>
    <message>
        <source>A copy engine brings the tiles, and four warps multiply as one</source>
        <translation>コピーエンジンがタイルを読み込み、4つのワープが共同で積を計算する</translation>
    </message>
    <message>
        <source>No thread loads an input or works out its address. The inputs are rounded to BF16 beforehand, with B transposed, which also halves the traffic.</source>
        <translation>スレッドは入力のロードもアドレス計算も行いません。入力は事前にBF16に丸め、Bは転置しておきます。BF16なので、読み込む量も半分になります。</translation>
    </message>
    <message>
        <source>Producer and consumers</source>
        <translation>プロデューサ/コンシューマ</translation>
    </message>
    <message>
        <source>One thread only fetches, and the others only multiply</source>
        <translation>1スレッドが読み込みに、残りが乗算に専念する</translation>
    </message>
    <message>
        <source>No barrier stops the whole block, and the next product starts before the last has ended. Blocks stay for many tiles, taken in an order that suits the L2 cache.</source>
        <translation>ブロック全体を止めるバリアがなく、前の積が終わる前に次の積が始まります。ブロックは常駐し、L2キャッシュが効きやすい順序で多くのタイルを処理します。</translation>
    </message>
    <message>
        <source>Asynchronous stores</source>
        <translation>非同期ストア</translation>
    </message>
    <message>
        <source>The copy engine also writes the results</source>
        <translation>結果の書き込みもコピーエンジンに任せる</translation>
    </message>
    <message>
        <source>The tensor cores stand still while a tile of C is stored. Handing it to the engine shortens that pause.</source>
        <translation>Cのタイルを書き込む間、Tensorコアは止まっています。書き込みをエンジンに任せると、この時間が短くなります。</translation>
    </message>
    <message>
        <source>FP32 on tensor cores</source>
        <translation>TensorコアでFP32</translation>
    </message>
    <message>
        <source>Split each float in two, and add three tensor-core products</source>
        <translation>各floatを2つに分け、Tensorコアの積を3つ足す</translation>
    </message>
    <message>
        <source>Tensor cores are so much faster that three products, and the splitting, take less time than one in FP32.</source>
        <translation>Tensorコアは非常に速いため、分割と3回の積を合わせても、FP32の積1回より短い時間で済みます。</translation>
    </message>
    <message>
        <source>cuBLAS, BF16</source>
        <translation>cuBLAS・BF16</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library, on the tensor cores</source>
        <translation>NVIDIAのライブラリをTensorコアで呼び出す</translation>
    </message>
    <message>
        <source>It gets the same BF16 inputs as our wgmma kernels, so it is their fair opponent.</source>
        <translation>wgmmaカーネルと同じBF16の入力を使うので、公平な比較相手になります。</translation>
    </message>
    <message>
        <source>Aligned writes</source>
        <translation>境界をそろえた書き込み</translation>
    </message>
    <message>
        <source>Cut each row of the output where a sector begins</source>
        <translation>出力の各行をセクタの境界で区切る</translation>
    </message>
    <message>
        <source>If the height is not a multiple of 8, neighbouring blocks would each write part of a sector. Shifting the cut lets them write whole ones; at other heights nothing changes.</source>
        <translation>高さが8の倍数でないと、隣り合うブロックが1つのセクタを部分的に書き込みます。区切りをずらせばセクタ全体を書き込めます。8の倍数のときは何も変わりません。</translation>
    </message>
    <message>
        <source>Many short blocks</source>
        <translation>多数の小さなブロック</translation>
    </message>
    <message>
        <source>Give each block one short stretch, in order</source>
        <translation>各ブロックに短い区間を1つずつ、順に割り当てる</translation>
    </message>
    <message>
        <source>Blocks that run together read neighbouring memory, and a multiprocessor that is faster simply takes more blocks.</source>
        <translation>同時に動くブロックが連続したメモリ領域を読み、速いマルチプロセッサはその分多くのブロックを受け持ちます。</translation>
    </message>
    <message>
        <source>Your matrix</source>
        <translation>自分の行列</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>畳み込み</translation>
    </message>
    <message>
        <source>Share with the neighbours</source>
        <translation>隣のスレッドと共有する</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルタ</translation>
    </message>
    <message>
        <source>Emboss</source>
        <translation>エンボス</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>ぼかし</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>シャープ</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>輪郭</translation>
    </message>
    <message>
        <source>A landscape</source>
        <translation>風景</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>自分の画像</translation>
    </message>
    <message>
        <source>Small 64, blurred</source>
        <translation>小 64、ぼかし</translation>
    </message>
    <message>
        <source>CPU, four loops</source>
        <translation>CPU・四重ループ</translation>
    </message>
    <message>
        <source>Each of the 25 products first asks whether its pixel lies inside the picture.</source>
        <translation>25回の乗算のたびに、画素が画像の範囲内かどうかを判定します。</translation>
    </message>
    <message>
        <source>CPU, rows and threads</source>
        <translation>CPU・行単位で並列化</translation>
    </message>
    <message>
        <source>Add whole shifted rows, on every core</source>
        <translation>行をずらしてまとめて足す処理を、全コアで行う</translation>
    </message>
    <message>
        <source>The inner loop has no test left, so it becomes vector instructions.</source>
        <translation>内側のループから条件分岐がなくなり、ベクトル化されます。</translation>
    </message>
    <message>
        <source>One thread per pixel</source>
        <translation>1画素に1スレッド</translation>
    </message>
    <message>
        <source>Each thread makes 50 loads from global memory: 25 pixels and 25 weights.</source>
        <translation>各スレッドがグローバルメモリから50回ロードします。画素が25回、重みが25回です。</translation>
    </message>
    <message>
        <source>Constant memory</source>
        <translation>コンスタントメモリ</translation>
    </message>
    <message>
        <source>The filter moves into constant memory</source>
        <translation>フィルタをコンスタントメモリに移す</translation>
    </message>
    <message>
        <source>All threads want the same weight at the same time, and the multiply-add takes it straight from there. Half of the loads are gone.</source>
        <translation>全スレッドが同時に同じ重みを使うので、積和演算の命令がコンスタントメモリを直接参照できます。ロードは半分になります。</translation>
    </message>
    <message>
        <source>A tile and its halo</source>
        <translation>タイルとハロー</translation>
    </message>
    <message>
        <source>A block loads its pixels, and the border around them, into shared memory once</source>
        <translation>ブロックの担当画素と周囲のハロー（袖領域）を、共有メモリに一度だけ読み込む</translation>
    </message>
    <message>
        <source>Neighbours share most of their pixels, and the edge is tested once for each. Where the cache already did this, the gain is small.</source>
        <translation>隣り合うスレッドは使う画素の大半が共通で、境界の判定も画素ごとに1回で済みます。キャッシュがすでに同じ働きをしているGPUでは、効果はわずかです。</translation>
    </message>
    <message>
        <source>Patches in registers</source>
        <translation>レジスタ上のパッチ</translation>
    </message>
    <message>
        <source>Each thread computes 4×8 pixels, from wide loads</source>
        <translation>各スレッドがベクトルロードで4×8画素を計算する</translation>
    </message>
    <message>
        <source>A row that is loaded once serves up to 20 pixels, so memory and no longer the loads set the pace.</source>
        <translation>一度ロードした行を最大20画素の計算に使うので、ボトルネックはロード命令からメモリ帯域幅に移ります。</translation>
    </message>
    <message>
        <source>Read and write as many bytes, and compute nothing</source>
        <translation>同じバイト数を読み書きするだけで、何も計算しない</translation>
    </message>
    <message>
        <source>Every element must be read once and written once, so this is about as fast as any kernel can be.</source>
        <translation>どの要素も1回は読み、1回は書く必要があるため、これがカーネルの速さのほぼ上限です。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Count without queueing</source>
        <translation>競合を避けて数える</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>一様</translation>
    </message>
    <message>
        <source>Skewed</source>
        <translation>偏りあり</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>すべて同じ値</translation>
    </message>
    <message>
        <source>Uniform 2²⁴</source>
        <translation>一様 2²⁴</translation>
    </message>
    <message>
        <source>Skewed 2²⁴</source>
        <translation>偏りあり 2²⁴</translation>
    </message>
    <message>
        <source>All equal 2²⁴</source>
        <translation>すべて同じ値 2²⁴</translation>
    </message>
    <message>
        <source>Small 4096</source>
        <translation>小 4096</translation>
    </message>
    <message>
        <source>Count each byte in turn, on one core</source>
        <translation>1コアで、バイトを順に数える</translation>
    </message>
    <message>
        <source>With one thread nothing can collide, but a run of equal bytes waits for the same counter.</source>
        <translation>スレッドが1つなら競合は起きませんが、同じ値が続くと、同じカウンタの更新待ちが生じます。</translation>
    </message>
    <message>
        <source>CPU, private bins</source>
        <translation>CPU・専用のビン</translation>
    </message>
    <message>
        <source>Every core counts its own part in bins of its own</source>
        <translation>各コアが担当部分を、専用のビンで数える</translation>
    </message>
    <message>
        <source>The cores meet only at the end, to add their bins. Four sets each keep equal bytes from waiting.</source>
        <translation>コア間のやり取りは、最後にビンを合計するときだけです。各コアがビンを4組持つので、同じ値が続いても待ちが生じません。</translation>
    </message>
    <message>
        <source>Mistake: no atomics</source>
        <translation>誤り：アトミック演算なし</translation>
    </message>
    <message>
        <source>Each thread adds 1 to its bin with ++</source>
        <translation>各スレッドが ++ でビンに1を足す</translation>
    </message>
    <message>
        <source>Many threads read the same old count and all write back the same new one, so most bytes are never counted.</source>
        <translation>多くのスレッドが同じ古い値を読み、同じ新しい値を書き戻すため、大半のバイトが数えられません。</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>グローバルアトミック</translation>
    </message>
    <message>
        <source>A thread for each byte, and atomicAdd for its bin</source>
        <translation>1バイトに1スレッドを割り当て、ビンにatomicAddする</translation>
    </message>
    <message>
        <source>No count is lost, but the whole GPU queues at 256 addresses, and at fewer still when the data are skewed.</source>
        <translation>数え落としはなくなりますが、GPU全体のアクセスが256個のアドレスに集中し、順番待ちになります。データが偏っていると、さらに少数のアドレスに集中します。</translation>
    </message>
    <message>
        <source>Bins for each block</source>
        <translation>ブロックごとのビン</translation>
    </message>
    <message>
        <source>A block counts in shared memory, and adds its bins to the result once</source>
        <translation>ブロックが共有メモリで数え、最後に一度だけ結果に足す</translation>
    </message>
    <message>
        <source>Only the threads of one block compete, and they do so in memory that lies on their own multiprocessor.</source>
        <translation>競合するのは同じブロックのスレッドどうしだけで、しかもアクセス先はマルチプロセッサ（SM）内のメモリです。</translation>
    </message>
    <message>
        <source>Each load brings 16 bytes</source>
        <translation>1回のロードで16バイト読む</translation>
    </message>
    <message>
        <source>A warp that loads single bytes gets only 32 for each wait. Now it gets 512.</source>
        <translation>1バイトずつのロードでは、ワープは1回待つごとに32バイトしか読めません。この実装では512バイト読めます。</translation>
    </message>
    <message>
        <source>Bins for each lane</source>
        <translation>レーンごとのビン</translation>
    </message>
    <message>
        <source>Each lane counts in a copy that lies in its own bank</source>
        <translation>各レーンが、自分のバンクに置いた専用のビンで数える</translation>
    </message>
    <message>
        <source>The lanes of a warp never meet at a bin or in a bank, so every atomic takes one pass, whatever the data.</source>
        <translation>ワープ内のレーンどうしでビンもバンクも競合しないため、どんなデータでもアトミック演算は1パスで済みます。</translation>
    </message>
    <message>
        <source>CUB</source>
        <translation>CUB</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library of parallel algorithms</source>
        <translation>NVIDIAの並列アルゴリズムのライブラリを呼ぶ</translation>
    </message>
    <message>
        <source>CUB comes with CUDA, and is tuned for each generation of GPU.</source>
        <translation>CUBはCUDAに付属し、GPUの世代ごとに最適化されています。</translation>
    </message>
    <message>
        <source>The tiles no longer pass through registers. Those now hold the next operands, so the arithmetic waits for no load. A card before compute capability 8.0 has no such copy, and only reads ahead.</source>
        <translation>タイルはレジスタを経由しなくなります。空いたレジスタに次のオペランドを置くので、演算はロードを待ちません。Compute Capability 8.0より前のGPUにはこのコピーがなく、先読みだけが働きます。</translation>
    </message>
    <message>
        <source>Tiles to fit the shape</source>
        <translation>形状に合わせたタイル</translation>
    </message>
    <message>
        <source>A rule chooses the tile from the shape and the number of multiprocessors</source>
        <translation>行列の形状とマルチプロセッサの数から、タイルの大きさを決める</translation>
    </message>
    <message>
        <source>Large tiles reuse the most, but a small product has too few of them to go round. Smaller ones give every multiprocessor work.</source>
        <translation>タイルが大きいほどデータを再利用できますが、小さな行列ではタイルの数が足りません。タイルを小さくすれば、すべてのマルチプロセッサに処理が行き渡ります。</translation>
    </message>
    <message>
        <source>Split k</source>
        <translation>kの分割</translation>
    </message>
    <message>
        <source>Several blocks share a tile, each with its own stretch of k</source>
        <translation>複数のブロックが、kの範囲を分けて1つのタイルを担当する</translation>
    </message>
    <message>
        <source>A deep product with a small result has few tiles of any size. Cutting them along k fills the GPU, for the price of a launch that adds the parts.</source>
        <translation>結果の行列が小さくkが大きい場合は、タイルをどの大きさにしても数が足りません。k方向に分割すればGPU全体を使えます。その代わり、部分和を足すカーネルの起動が1回増えます。</translation>
    </message>
    <message>
        <source>A full last wave</source>
        <translation>最後のウェーブを埋める</translation>
    </message>
    <message>
        <source>Only the tiles that are left over after the full waves are cut</source>
        <translation>最後の半端なウェーブのタイルだけを分割する</translation>
    </message>
    <message>
        <source>With 288 tiles on 132 multiprocessors, most would idle through a third wave. Cutting those 24 tiles shares that wave among all.</source>
        <translation>マルチプロセッサ132個で288タイルを処理すると、3つ目のウェーブでは大半が遊んでしまいます。残った24タイルを分割すれば、全マルチプロセッサで分担できます。</translation>
    </message>
    <message>
        <source>BF16 for any shape</source>
        <translation>任意形状のBF16</translation>
    </message>
    <message>
        <source>The same rule chooses tiles and cuts, and pairs of blocks can share a fetch</source>
        <translation>同じ規則でタイルと分割方法を選び、2ブロックでの読み込みの共有も使う</translation>
    </message>
    <message>
        <source>Tensor cores finish a tile so soon that idle multiprocessors cost even more here, and so does fetching the same tile twice.</source>
        <translation>Tensorコアはタイルをすぐに計算し終えるため、遊んでいるマルチプロセッサや同じタイルの二重の読み込みが、いっそう響きます。</translation>
    </message>
    <message>
        <source>Deep, k = 8192</source>
        <translation>大きなk（8192）</translation>
    </message>
    <message>
        <source>Uneven waves 1536</source>
        <translation>半端なウェーブ 1536</translation>
    </message>
    <message>
        <source>Carry a running sum, on one core</source>
        <translation>1コアで、先頭から順に足していく</translation>
    </message>
    <message>
        <source>One addition for each element is the least work there can be, but each waits for the one before.</source>
        <translation>加算は要素ごとに1回で、計算量は最小です。ただし、どの加算も直前の結果を待つ必要があります。</translation>
    </message>
    <message>
        <source>CPU, two passes</source>
        <translation>CPU・2パス</translation>
    </message>
    <message>
        <source>Every core sums its parts, and then scans them from the sums before</source>
        <translation>各コアが担当部分を合計し、次に手前までの合計を初期値としてスキャンする</translation>
    </message>
    <message>
        <source>The input is read twice, but by all cores at once.</source>
        <translation>入力を2回読みますが、全コアで同時に読めます。</translation>
    </message>
    <message>
        <source>One block</source>
        <translation>1ブロック</translation>
    </message>
    <message>
        <source>Add at distances 1, 2, 4 and so on in shared memory, 256 elements at a time</source>
        <translation>256要素ずつ共有メモリに置き、距離1、2、4…で足す</translation>
    </message>
    <message>
        <source>256 sums take only 8 rounds. But barriers work only within a block, so one multiprocessor does it all.</source>
        <translation>256要素のスキャンが8ラウンドで終わります。ただし、バリアはブロック内でしか使えないため、1つのマルチプロセッサですべてを処理することになります。</translation>
    </message>
    <message>
        <source>A launch for each distance</source>
        <translation>距離ごとに起動</translation>
    </message>
    <message>
        <source>The end of a launch is a barrier for the whole GPU</source>
        <translation>カーネルの終了を、GPU全体のバリアとして使う</translation>
    </message>
    <message>
        <source>Every multiprocessor works, but a million elements are read and written 20 times over.</source>
        <translation>すべてのマルチプロセッサを使えますが、100万要素なら配列全体を20回も読み書きします。</translation>
    </message>
    <message>
        <source>Scan the totals</source>
        <translation>ブロック合計をスキャン</translation>
    </message>
    <message>
        <source>Blocks scan their own elements; their totals are scanned in turn, and added back</source>
        <translation>ブロックごとにスキャンし、各ブロックの合計もスキャンして足し戻す</translation>
    </message>
    <message>
        <source>The elements are read and written only twice, however many there are.</source>
        <translation>要素がいくつあっても、読み書きは2回だけです。</translation>
    </message>
    <message>
        <source>One pass</source>
        <translation>1パス</translation>
    </message>
    <message>
        <source>Each block publishes its total, and looks back at those before it</source>
        <translation>各ブロックが自分の合計を公開し、手前のブロックの合計を参照する</translation>
    </message>
    <message>
        <source>The elements wait in registers while the block finds what comes before them, so each is read once and written once.</source>
        <translation>手前までの合計を求める間、要素をレジスタに保持しておくので、読み込みも書き込みも1回で済みます。</translation>
    </message>
    <message>
        <source>Prefix sum</source>
        <translation>プレフィックスサム</translation>
    </message>
    <message>
        <source>Let blocks work together</source>
        <translation>ブロックを協調させる</translation>
    </message>
    <message>
        <source>Classic 2²⁴</source>
        <translation>定番 2²⁴</translation>
    </message>
    <message>
        <source>Sectors of global memory</source>
        <translation>グローバルメモリのセクタ</translation>
    </message>
    <message>
        <source>Banks of shared memory</source>
        <translation>共有メモリのバンク</translation>
    </message>
    <message>
        <source>A tile through shared memory</source>
        <translation>共有メモリを通るタイル</translation>
    </message>
    <message>
        <source>Tiles of a matrix multiply</source>
        <translation>行列の積のタイル</translation>
    </message>
    <message>
        <source>Counting into bins</source>
        <translation>ビンに数える</translation>
    </message>
    <message>
        <source>skewed data</source>
        <translation>偏ったデータ</translation>
    </message>
    <message>
        <source>A warp at a branch</source>
        <translation>分岐するワープ</translation>
    </message>
    <message>
        <source>example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>moment</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>The launch and its index</source>
        <translation>起動と添字</translation>
    </message>
    <message>
        <source>threads in a block</source>
        <translation>ブロックのスレッド数</translation>
    </message>
    <message>
        <source>use blockIdx</source>
        <translation>blockIdxを使う</translation>
    </message>
    <message>
        <source>round the grid up</source>
        <translation>ブロック数を切り上げる</translation>
    </message>
    <message>
        <source>guard with i &lt; n</source>
        <translation>i &lt; n でガード</translation>
    </message>
    <message>
        <source>A launch in two dimensions</source>
        <translation>2次元の起動</translation>
    </message>
    <message>
        <source>Host and device memory</source>
        <translation>ホストとデバイスのメモリ</translation>
    </message>
    <message>
        <source>copy b</source>
        <translation>bを転送する</translation>
    </message>
    <message>
        <source>Blocks on multiprocessors</source>
        <translation>マルチプロセッサとブロック</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>ブロック数</translation>
    </message>
    <message>
        <source>blocks that fit one SM</source>
        <translation>SMあたりのブロック数</translation>
    </message>
    <message>
        <source>Warps hide latency</source>
        <translation>ワープでレイテンシを隠す</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>ワープ数</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>A reduction tree</source>
        <translation>リダクションの木</translation>
    </message>
    <message>
        <source>add neighbours</source>
        <translation>隣どうしを足す</translation>
    </message>
    <message>
        <source>A scan by doubling</source>
        <translation>距離を倍にするスキャン</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Start from this preset instead of the classic one</source>
        <translation>定番の代わりにこのプリセットを使う</translation>
    </message>
    <message>
        <source>Change a parameter; may be repeated</source>
        <translation>パラメータを変更する（複数指定可）</translation>
    </message>
    <message>
        <source>Run only this variant, however slow; may be repeated</source>
        <translation>時間がかかってもこの実装だけを実行する（複数指定可）</translation>
    </message>
    <message>
        <source>Use this device instead of the default</source>
        <translation>既定の代わりにこのデバイスを使う</translation>
    </message>
    <message>
        <source>Then hold each GPU variant this long, and log the temperature</source>
        <translation>続けてGPUの各実装をこの秒数だけ繰り返し、温度を記録する</translation>
    </message>
    <message>
        <source>The size of the picture</source>
        <translation>画像のサイズ</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSONで出力する</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>このヘルプを表示する</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>バージョンを表示する</translation>
    </message>
    <message>
        <source>This command does not take %1.</source>
        <translation>このコマンドでは %1 を使えません。</translation>
    </message>
    <message>
        <source>This command needs %1.</source>
        <translation>このコマンドには %1 が必要です。</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>--set には「%1」ではなく KEY=VALUE の形で指定してください。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>速度比</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>GPU Lab</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Run an experiment and print its results</source>
        <translation>実験を実行して結果を出力する</translation>
    </message>
    <message>
        <source>Save the window as a picture</source>
        <translation>ウィンドウを画像として保存する</translation>
    </message>
    <message>
        <source>List the experiments</source>
        <translation>実験の一覧を表示する</translation>
    </message>
    <message>
        <source>List the devices</source>
        <translation>デバイスの一覧を表示する</translation>
    </message>
    <message>
        <source>Record every preset and a heat test into a folder</source>
        <translation>全プリセットと発熱テストをフォルダに記録する</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%nスレッド</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>「%1」はここでは指定できません。</translation>
    </message>
    <message>
        <source>See gpulab --help.</source>
        <translation>使い方は gpulab --help をご覧ください。</translation>
    </message>
    <message>
        <source>Not recorded, because a variant was wrong or could not run.</source>
        <translation>誤った結果を出した実装、または実行できない実装があったため、記録しませんでした。</translation>
    </message>
    <message>
        <source>The picture&apos;s name must end in .png.</source>
        <translation>画像のファイル名は .png で終わるようにしてください。</translation>
    </message>
    <message>
        <source>A saved result is not run again, so it does not take %1.</source>
        <translation>保存した結果は再実行されないため、%1 は使えません。</translation>
    </message>
    <message>
        <source>Answer of “%1”:</source>
        <translation>「%1」の答え：</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>「%1」というコマンドもファイルもありません。</translation>
    </message>
    <message>
        <source>There is no display for the window. “gpulab run matmul” works without one.</source>
        <translation>ウィンドウを表示できるディスプレイがありません。「gpulab run matmul」ならディスプレイなしで動きます。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>vs best CPU,
with copies</source>
        <translation>最速CPU比
（転送込み）</translation>
    </message>
    <message>
        <source>GPU kernel</source>
        <translation>GPUカーネル</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>With copies</source>
        <translation>転送込み</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>実装</translation>
    </message>
    <message>
        <source>Show changes from “%1”</source>
        <translation>「%1」との差分を表示</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>ソースコード</translation>
    </message>
    <message>
        <source>Takes %1 at this size.</source>
        <translation>このサイズでは%1かかります。</translation>
    </message>
    <message>
        <source>Takes %1 at this size, against %2 for “%3”: %4 the speed.</source>
        <translation>このサイズでは%1かかります。速度は「%3」（%2）の%4です。</translation>
    </message>
    <message>
        <source>launched as %1</source>
        <translation>起動設定%1</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Verifying and timing each variant…</source>
        <translation>各実装を検証して計測しています…</translation>
    </message>
    <message>
        <source>Press Run to see the data</source>
        <translation>「実行」を押すとデータが表示されます</translation>
    </message>
    <message>
        <source>Every element was checked</source>
        <translation>全要素を検証しました</translation>
    </message>
    <message>
        <source>grey elements were never written</source>
        <translation>灰色は書き込まれなかった要素</translation>
    </message>
    <message>
        <source>orange elements are wrong</source>
        <translation>オレンジ色は誤った要素</translation>
    </message>
    <message>
        <source>only a sample was kept; a variant that has just run here zooms to every element</source>
        <translation>間引いたデータだけを保持しています。このマシンで実行した直後の実装なら、全要素まで拡大できます</translation>
    </message>
    <message>
        <source>This output is wrong</source>
        <translation>この出力は誤っています</translation>
    </message>
    <message>
        <source>Each element of C is a row of A times a column of B</source>
        <translation>Cの各要素は、Aの行とBの列の内積です</translation>
    </message>
    <message>
        <source>Point at an element of C to light its row and column. Scroll to zoom, drag to move.</source>
        <translation>Cの要素にカーソルを合わせると、対応する行と列を強調します。スクロールで拡大、ドラッグで移動。</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Only the first row was transposed: no thread wrote the other elements</source>
        <translation>転置されたのは最初の行だけで、残りはどのスレッドも書いていません</translation>
    </message>
    <message>
        <source>A plain copy leaves every element where it was</source>
        <translation>単純コピーでは、どの要素も位置が変わりません</translation>
    </message>
    <message>
        <source>Every row of the input has become a column of the output</source>
        <translation>入力の各行が、出力の列になりました</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>処理前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>処理後</translation>
    </message>
    <message>
        <source>Point at an element to find its twin. Scroll to zoom, drag to move.</source>
        <translation>カーソルを合わせると、対応する要素がわかります。スクロールで拡大、ドラッグで移動。</translation>
    </message>
    <message>
        <source>Play the flip</source>
        <translation>転置の動きを再生</translation>
    </message>
    <message>
        <source>Fix the launch</source>
        <translation>起動設定を直す</translation>
    </message>
    <message>
        <source>Show the puzzle</source>
        <translation>パズルを見る</translation>
    </message>
    <message>
        <source>The fix is a two-dimensional block and grid.</source>
        <translation>ブロックとグリッドを2次元にすれば直ります。</translation>
    </message>
    <message>
        <source>A puzzle: a correct kernel once transposed only the first row of this matrix. Can you guess why?</source>
        <translation>パズル：正しいカーネルなのに、この行列の最初の行しか転置されなかったことがあります。なぜでしょう？</translation>
    </message>
    <message>
        <source>Heat test</source>
        <translation>発熱テスト</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Seconds (up to %1)</source>
        <translation>秒数（最大%1）</translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation>GPU温度</translation>
    </message>
    <message>
        <source>Heat test…</source>
        <translation>発熱テスト…</translation>
    </message>
    <message>
        <source>No temperature has been read from this device.</source>
        <translation>このデバイスからは温度を取得できていません。</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>デバイスを探しています…</translation>
    </message>
    <message>
        <source>Recorded temperature</source>
        <translation>記録された温度</translation>
    </message>
    <message>
        <source>Recorded peak</source>
        <translation>記録された最高温度</translation>
    </message>
    <message>
        <source>Stop replay</source>
        <translation>再生を停止</translation>
    </message>
    <message>
        <source>Replay heat test</source>
        <translation>発熱テストを再生</translation>
    </message>
    <message>
        <source>Recorded on %1</source>
        <translation>%1での記録</translation>
    </message>
    <message>
        <source>%1 W · %2 MHz</source>
        <translation>%1 W · %2 MHz</translation>
    </message>
    <message>
        <source>Throttled: too hot</source>
        <translation>スロットリング中：高温</translation>
    </message>
    <message>
        <source>Throttled: power limit</source>
        <translation>スロットリング中：電力</translation>
    </message>
    <message>
        <source>Slows down at %1</source>
        <translation>スロットリング開始温度 %1</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>対数軸</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the table, ready to paste into a spreadsheet</source>
        <translation>表計算ソフトに貼り付けられる形で表をコピーします</translation>
    </message>
    <message>
        <source>Time of each variant</source>
        <translation>各実装の実行時間</translation>
    </message>
    <message>
        <source>No variant was timed; each row says why</source>
        <translation>計測できた実装はありません。理由は各行をご覧ください</translation>
    </message>
    <message>
        <source>Tick a variant on the left, then press Run</source>
        <translation>左で実装を選んで「実行」を押してください</translation>
    </message>
    <message>
        <source>Press Run to measure these parameters</source>
        <translation>「実行」を押すと、このパラメータで計測します</translation>
    </message>
    <message>
        <source>This is a recording. Press Run to measure on this machine.</source>
        <translation>記録済みの結果です。「実行」を押すとこのマシンで計測します。</translation>
    </message>
    <message>
        <source>Bars are medians, whiskers are quartiles.</source>
        <translation>棒は中央値、ひげは四分位範囲です。</translation>
    </message>
    <message>
        <source>Go to the nearest recorded size: %1</source>
        <translation>最も近い記録済みサイズへ：%1</translation>
    </message>
    <message>
        <source>Run “%1” anyway</source>
        <translation>それでも「%1」を実行</translation>
    </message>
    <message numerus="yes">
        <source>Median %1, quartiles %2 to %3, %n run(s)</source>
        <translation>
            <numerusform>中央値%1、四分位範囲%2～%3、%n回実行</numerusform>
        </translation>
    </message>
    <message>
        <source>Set-up and first launch, not counted: %1</source>
        <translation>準備と初回起動（計測に含めず）：%1</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>誤差%1</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>1回のみ</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Fewer parameters</source>
        <translation>詳細を隠す</translation>
    </message>
    <message>
        <source>More parameters</source>
        <translation>詳細パラメータ</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Preparing the data…</source>
        <translation>データを準備しています…</translation>
    </message>
    <message>
        <source>Heating: %1</source>
        <translation>加熱中：%1</translation>
    </message>
    <message>
        <source>Cooling down…</source>
        <translation>冷却中…</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>実装</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Save result…</source>
        <translation>結果を保存…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>CUDA · not available</source>
        <translation>CUDA · 利用不可</translation>
    </message>
    <message>
        <source>GPU Lab results (*.json)</source>
        <translation>GPU Labの結果 (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>No NVIDIA GPU is available, so GPU figures come from recordings</source>
        <translation>NVIDIA GPUを利用できないため、GPUの数値には記録を表示しています</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>GFLOP/s</source>
        <translation>GFLOP/s</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>There is no experiment “%1”. Choose from: %2.</source>
        <translation>「%1」という実験はありません。次から選んでください：%2</translation>
    </message>
    <message>
        <source>There is no preset “%1”. Choose from: %2.</source>
        <translation>「%1」というプリセットはありません。次から選んでください：%2</translation>
    </message>
    <message>
        <source>There is no variant “%1”. Choose from: %2.</source>
        <translation>「%1」という実装はありません。次から選んでください：%2</translation>
    </message>
    <message>
        <source>There is no parameter “%1”. Choose from: %2.</source>
        <translation>「%1」というパラメータはありません。次から選んでください：%2</translation>
    </message>
    <message>
        <source>There is no device “%1”. Choose from: %2.</source>
        <translation>「%1」というデバイスはありません。次から選んでください：%2</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not “%4”.</source>
        <translation>「%1」には%2～%3の整数を指定してください（入力値：「%4」）。</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, not “%3”.</source>
        <translation>「%1」には%2のいずれかを指定してください（入力値：「%3」）。</translation>
    </message>
    <message>
        <source>Block width × block height is %1, but the limit for threads in a block is %2.</source>
        <translation>ブロックの幅×高さが%1になっていますが、1ブロックのスレッド数の上限は%2です。</translation>
    </message>
    <message>
        <source>“%1” must be %2 for the puzzle. Choose another input for other sizes.</source>
        <translation>パズルでは「%1」は%2に固定です。ほかのサイズには別の入力を選んでください。</translation>
    </message>
    <message>
        <source>This size needs %1 of main memory, which the system refused. Choose a smaller size.</source>
        <translation>このサイズにはメインメモリが%1必要ですが、確保できませんでした。サイズを小さくしてください。</translation>
    </message>
    <message>
        <source>This size needs %1 of main memory, and %2 is free. Choose a smaller size or close other programs.</source>
        <translation>このサイズにはメインメモリが%1必要ですが、空きは%2です。サイズを小さくするか、ほかのプログラムを終了してください。</translation>
    </message>
    <message>
        <source>This size needs %1 of GPU memory, and %2 is free. Choose a smaller size or close other programs.</source>
        <translation>このサイズにはGPUメモリが%1必要ですが、空きは%2です。サイズを小さくするか、ほかのプログラムを終了してください。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>ファイルを読み込めません（%1）。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Choose another place.</source>
        <translation>ファイルを書き込めません（%1）。別の場所を選んでください。</translation>
    </message>
    <message>
        <source>A result file can be at most %1.</source>
        <translation>結果ファイルの上限は%1です。</translation>
    </message>
    <message>
        <source>This is not a whole result file: its JSON breaks at line %1.</source>
        <translation>完全な結果ファイルではありません。%1行目でJSONが壊れています。</translation>
    </message>
    <message>
        <source>This is not a valid result file: “%1” is missing or wrong.</source>
        <translation>正しい結果ファイルではありません。「%1」がないか、値が不正です。</translation>
    </message>
    <message>
        <source>The file has format %1, and this version reads up to %2. Update GPU Lab to open it.</source>
        <translation>このファイルの形式は%1ですが、このバージョンが読めるのは%2までです。GPU Labを更新してください。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU with a working driver was found. Install NVIDIA&apos;s driver if you have such a card, or use the H100 recordings (recorded:h100).</source>
        <translation>ドライバが動作しているNVIDIA GPUが見つかりません。GPUがある場合はNVIDIAのドライバをインストールしてください。ない場合はH100の記録（recorded:h100）を使えます。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory. Choose a smaller size or close other programs.</source>
        <translation>GPUメモリが不足しました。サイズを小さくするか、ほかのプログラムを終了してください。</translation>
    </message>
    <message>
        <source>This variant needs a GPU. Choose a GPU or the recordings as the device.</source>
        <translation>この実装にはGPUが必要です。デバイスにGPUか記録を選んでください。</translation>
    </message>
    <message>
        <source>This variant needs compute capability %1, and this GPU has %2.</source>
        <translation>この実装にはCompute Capability %1が必要ですが、このGPUは%2です。</translation>
    </message>
    <message>
        <source>These parameters were not recorded, and times are never estimated. The nearest recorded preset is “%1”.</source>
        <translation>このパラメータの記録はありません（時間の推定は行いません）。最も近い記録済みプリセットは「%1」です。</translation>
    </message>
    <message>
        <source>Skipped, because it could take minutes at this size. Ask for it by name to run it anyway.</source>
        <translation>このサイズでは数分かかるおそれがあるため、スキップしました。実行するには、この実装を個別に指定してください。</translation>
    </message>
    <message>
        <source>Stopped before it finished.</source>
        <translation>完了前に停止しました。</translation>
    </message>
    <message>
        <source>Wrong result. Elements never written: %1. Elements with a wrong value: %2. Elements in all: %3.</source>
        <translation>結果が誤っています。全%3要素のうち、未書き込みが%1個、値の誤りが%2個です。</translation>
    </message>
    <message>
        <source>It passes on this input, but gives a wrong result on random numbers.</source>
        <translation>この入力では検証に通りますが、乱数の入力では誤った結果になります。</translation>
    </message>
    <message>
        <source>needs a GPU</source>
        <translation>GPUが必要</translation>
    </message>
    <message>
        <source>needs a newer GPU</source>
        <translation>より新しいGPUが必要</translation>
    </message>
    <message>
        <source>library not installed</source>
        <translation>ライブラリ未インストール</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>skipped: could take minutes</source>
        <translation>スキップ：数分かかるおそれ</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>結果が誤り</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The GPU is %1× faster than the best CPU code, and %2× if the data is already there</source>
        <translation>GPUは最速のCPUコードの%1倍、データが転送済みなら%2倍の速さです</translation>
    </message>
    <message>
        <source>The kernel is %1× faster than the best CPU code, but with the copies the GPU is %2× slower</source>
        <translation>カーネルは最速のCPUコードの%1倍の速さですが、転送込みでは%2倍の時間がかかります</translation>
    </message>
    <message>
        <source>With the copies the GPU only ties with the best CPU code</source>
        <translation>転送込みでは、GPUは最速のCPUコードと互角です</translation>
    </message>
    <message>
        <source>“%1” takes %2</source>
        <translation>「%1」の実行時間は%2です</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) verified</source>
        <translation>
            <numerusform>%n件の結果を検証済み</numerusform>
        </translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation>誤り：%1件</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>失敗：%1件</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>%1で計測</translation>
    </message>
    <message>
        <source>Speed-ups compare two machines: %1 against %2 (%3).</source>
        <translation>速度比は2台のマシンの比較です：%1 対 %2（%3）。</translation>
    </message>
    <message>
        <source>Speed-ups are against %1 (%2).</source>
        <translation>速度比の基準は%1（%2）です。</translation>
    </message>
    <message>
        <source>The last element is %1; in double precision it is %2. Relative error of the whole matrix: %3.</source>
        <translation>最後の要素は%1、倍精度では%2です。行列全体の相対誤差は%3です。</translation>
    </message>
    <message>
        <source>The heat test stopped itself: the card came within %1 of its slow-down point.</source>
        <translation>スロットリング開始温度まであと%1以内になったため、発熱テストは自動停止しました。</translation>
    </message>
    <message>
        <source>The heat test stopped itself: the temperature could no longer be read.</source>
        <translation>温度を取得できなくなったため、発熱テストは自動停止しました。</translation>
    </message>
    <message>
        <source>The heat test took the card from %1 to %2.</source>
        <translation>発熱テストで温度は%1から%2になりました。</translation>
    </message>
    <message>
        <source>CPU only · %1</source>
        <translation>CPUのみ · %1</translation>
    </message>
    <message>
        <source>Recordings · %1</source>
        <translation>記録 · %1</translation>
    </message>
    <message>
        <source>%1, ms</source>
        <translation>%1（ms）</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Q1</source>
        <translation>Q1</translation>
    </message>
    <message>
        <source>Q3</source>
        <translation>Q3</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>速度比</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出所</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>計測</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>検証済み</translation>
    </message>
    <message>
        <source>The CPU is %1× faster, and here the GPU gains nothing even without the copies</source>
        <translation>CPUのほうが%1倍速く、転送時間を除いてもGPUを使う利点はありません</translation>
    </message>
    <message>
        <source>Live from %1. A run is too short to warm it through; a heat test is not.</source>
        <translation>%1の現在値です。通常の実行は短すぎて温度が上がりきりません。発熱テストを試してください。</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Right answer, and no faults found in the simulator.</source>
        <translation>答えは正しく、シミュレータでは誤りが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) in one row of “%1”</source>
        <translation>
            <numerusform>「%1」の同じ行の%Ln要素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) in one column of “%1”</source>
        <translation>
            <numerusform>「%1」の同じ列の%Ln要素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) of “%1”</source>
        <translation>
            <numerusform>「%1」の%Ln要素</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, the fewest possible</source>
        <translation>%1で済み、これが最小です</translation>
    </message>
    <message>
        <source>%1, where %2 would do</source>
        <translation>最小なら%2セクタのところ、%1にアクセスします</translation>
    </message>
    <message>
        <source>no bank conflict, %1</source>
        <translation>バンク競合はなく、%1で済みます</translation>
    </message>
    <message numerus="yes">
        <source>bank %1 must give %Ln word(s), so it takes %2</source>
        <translation>
            <numerusform>バンク%1に%Lnワードが集中し、%2かかります</numerusform>
        </translation>
    </message>
    <message>
        <source>This warp reads %1: %2</source>
        <translation>このワープは%1を読み込みます。%2</translation>
    </message>
    <message>
        <source>This warp writes %1: %2</source>
        <translation>このワープは%1に書き込みます。%2</translation>
    </message>
    <message>
        <source>This warp updates %1 with atomics, so no update is lost</source>
        <translation>このワープは%1をアトミック演算で更新するので、更新は失われません</translation>
    </message>
    <message>
        <source>%1 is written by %2, on line %3.</source>
        <translation>%1に書き込むのは、%2です（%3行目）。</translation>
    </message>
    <message>
        <source>Lanes: %1 busy, %2 idle</source>
        <translation>レーン：アクティブ%1、非アクティブ%2</translation>
    </message>
    <message>
        <source>No memory access</source>
        <translation>メモリアクセスなし</translation>
    </message>
    <message>
        <source>Sectors of 32 bytes: %1</source>
        <translation>32バイトのセクタ：%1</translation>
    </message>
    <message>
        <source>Words from each bank: up to %1</source>
        <translation>各バンクのワード数：最大%1</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>見つかった誤り</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1（%2行目）</translation>
    </message>
    <message>
        <source>Fill the warps: go to %1</source>
        <translation>ワープを埋める：%1にする</translation>
    </message>
    <message>
        <source>The simulator starts when the run has ended…</source>
        <translation>実行が終わるとシミュレータが始まります…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>シミュレーション中…</translation>
    </message>
    <message>
        <source>The kernel has ended, and the grey elements of the output were never written</source>
        <translation>カーネルは終了しましたが、出力の灰色の要素は一度も書き込まれていません</translation>
    </message>
    <message>
        <source>Simulated at %1</source>
        <translation>%1でシミュレーション</translation>
    </message>
    <message>
        <source>Pale elements share a sector, and travel unused.</source>
        <translation>淡い色の要素は、同じセクタにあるため、使われないのに一緒に読み書きされます。</translation>
    </message>
    <message>
        <source>Try “%1”. %2.</source>
        <translation>「%1」を試してください（%2）。</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>最初のステップ</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1ステップ戻る</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>1ステップ進む</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Loads and stores count one for each warp. The Threads page shows them one by one.</source>
        <translation>ロードとストアはワープごとに1回と数えます。「スレッド」ページで1つずつ見られます。</translation>
    </message>
    <message>
        <source>Gains are over the step before; causes are simulated at %1.</source>
        <translation>棒の横の倍率は1つ前の実装との比です。その要因は、%1でシミュレーションして求めました。</translation>
    </message>
    <message>
        <source>Go to a size that the simulator can run: %1</source>
        <translation>シミュレータで実行できるサイズにする：%1</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>%1 a write</source>
        <translation>書き込み1回あたり%1</translation>
    </message>
    <message>
        <source>%1 a shared read</source>
        <translation>共有メモリ読み込み1回あたり%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln load(s) a warp</source>
        <translation>
            <numerusform>ワープあたりロード%Ln回</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loads a warp</source>
        <translation>ワープあたりロード%1回</translation>
    </message>
    <message numerus="yes">
        <source>%Ln global load(s)</source>
        <translation>
            <numerusform>グローバルロード%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shared read(s)</source>
        <translation>
            <numerusform>共有メモリの読み込み%Ln回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln barrier wait(s)</source>
        <translation>
            <numerusform>バリア待ち%Ln回</numerusform>
        </translation>
    </message>
    <message>
        <source>%1× fewer global loads</source>
        <translation>グローバルロードが%1分の1</translation>
    </message>
    <message>
        <source>%1× fewer shared reads</source>
        <translation>共有メモリの読み込みが%1分の1</translation>
    </message>
    <message>
        <source>%1× fewer barriers</source>
        <translation>バリアが%1分の1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sector(s)</source>
        <translation>
            <numerusform>%Lnセクタ</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <translation>%1セクタ</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pass(es)</source>
        <translation>
            <numerusform>%Lnパス</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1パス</translation>
    </message>
    <message>
        <source>%1, as before</source>
        <translation>%1（前と同じ）</translation>
    </message>
    <message>
        <source>%1, down from %2</source>
        <translation>%1（%2から減少）</translation>
    </message>
    <message>
        <source>%1, up from %2</source>
        <translation>%1（%2から増加）</translation>
    </message>
    <message>
        <source>%1 a read</source>
        <translation>読み込み1回あたり%1</translation>
    </message>
    <message numerus="yes">
        <source>splits %Ln time(s)</source>
        <translation>
            <numerusform>分岐ダイバージェンス%Ln回</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts follow the PTX: a GPU may merge neighbouring shared reads, and so need fewer passes.</source>
        <translation>回数はPTXに基づきます。実際のGPUは共有メモリの連続する読み込みをまとめることがあり、その場合はパス（wavefront）の数が減ります。</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>ロード</translation>
    </message>
    <message>
        <source>Sectors read</source>
        <translation>読込セクタ</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>ストア</translation>
    </message>
    <message>
        <source>Sectors written</source>
        <translation>書込セクタ</translation>
    </message>
    <message>
        <source>Shared passes</source>
        <translation>共有メモリのパス</translation>
    </message>
    <message>
        <source>Divergences</source>
        <translation>ダイバージェンス</translation>
    </message>
    <message>
        <source>The compiler gave up: it may take %1 s and %2. Look for a macro or template that expands without end.</source>
        <translation>コンパイルを打ち切りました。上限は%1秒と%2です。際限なく展開されるマクロやテンプレートがないか確認してください。</translation>
    </message>
    <message>
        <source>A block asks for %1 bytes of shared memory, and the limit is %2. Use smaller tiles.</source>
        <translation>ブロックが要求する共有メモリは%1バイトですが、上限は%2です。タイルを小さくしてください。</translation>
    </message>
    <message>
        <source>The kernel must be declared as: %1</source>
        <translation>カーネルは次のように宣言してください：%1</translation>
    </message>
    <message>
        <source>The number of threads in a block is %1, and the limit is %2. Use smaller blocks, and more of them.</source>
        <translation>ブロックのスレッド数が%1ですが、上限は%2です。ブロックを小さくして、数を増やしてください。</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be from 1 to %3.</source>
        <translation>%1が%2ですが、1から%3の範囲でなければなりません。</translation>
    </message>
    <message>
        <source>The simulator has no rule for “%1”, and does not guess. The kernel may still be right on a GPU.</source>
        <translation>シミュレータは「%1」に対応していないため、推測での実行はしません。GPUでは正しく動く可能性があります。</translation>
    </message>
    <message>
        <source>The kernel is past a limit of the simulator (%1: %2). It may still be right on a GPU.</source>
        <translation>カーネルがシミュレータの上限を超えています（%1：%2）。GPUでは正しく動く可能性があります。</translation>
    </message>
    <message>
        <source>%1 reads %2, outside the array (elements in “%3”: %4). Check the index, and guard the threads past the edge.</source>
        <translation>%1が、配列の外にある%2を読んでいます（「%3」の要素数は%4）。添字を確認し、端からはみ出すスレッドをガードで除いてください。</translation>
    </message>
    <message>
        <source>%1 writes %2, outside the array (elements in “%3”: %4). Check the index, and guard the threads past the edge.</source>
        <translation>%1が、配列の外にある%2に書き込んでいます（「%3」の要素数は%4）。添字を確認し、端からはみ出すスレッドをガードで除いてください。</translation>
    </message>
    <message>
        <source>%1 uses the address %2, which belongs to no array.</source>
        <translation>%1が、どの配列にも属さないアドレス%2を使っています。</translation>
    </message>
    <message>
        <source>%1 writes %2, but a kernel can only read constant memory.</source>
        <translation>%1が%2に書き込んでいますが、コンスタントメモリはカーネルからは読み込み専用です。</translation>
    </message>
    <message>
        <source>%1 overflows its stack, at a call depth of %2. Does the recursion end?</source>
        <translation>%1のスタックが、呼び出しの深さ%2であふれました。再帰の終了条件を確認してください。</translation>
    </message>
    <message>
        <source>%1 waits at this barrier, but %2 waits at another, on line %3. All threads of a block must reach the same one.</source>
        <translation>%1はこのバリアで待っていますが、%2は%3行目の別のバリアで待っています。ブロックの全スレッドが同じバリアに到達しなければなりません。</translation>
    </message>
    <message>
        <source>%1 waits here for %2, which is in its mask but never makes this call.</source>
        <translation>%1はマスクに含まれる%2をここで待っていますが、そのスレッドはここに到達しません。</translation>
    </message>
    <message>
        <source>%1 waits at this barrier, but %2 has already left the kernel without doing its share. Keep every thread to the last barrier, and guard only the accesses.</source>
        <translation>%1はこのバリアで待っていますが、%2は担当分を済ませずにカーネルを抜けています。全スレッドが最後のバリアまで到達するようにし、メモリアクセスだけをガードしてください。</translation>
    </message>
    <message>
        <source>%1 reads %2, which %3 writes on line %4, and either may come first.</source>
        <translation>%1が読む%2には、%3が%4行目で書き込みます。どちらが先に実行されるかは保証されません。</translation>
    </message>
    <message>
        <source>%1 writes %2, which %3 reads on line %4, and either may come first.</source>
        <translation>%1が書き込む%2を、%3が%4行目で読みます。どちらが先に実行されるかは保証されません。</translation>
    </message>
    <message>
        <source>%1 writes %2, which %3 also writes on line %4, and either may come first.</source>
        <translation>%1が書き込む%2には、%3も%4行目で書き込みます。どちらが先に実行されるかは保証されません。</translation>
    </message>
    <message>
        <source>No barrier works between blocks: give each its own elements, or use an atomic.</source>
        <translation>ブロック間ではバリアが使えません。ブロックごとに別の要素を割り当てるか、アトミック演算を使ってください。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two.</source>
        <translation>この2つのアクセスの間に__syncthreads()を入れてください。</translation>
    </message>
    <message>
        <source>%1 reads %2 before anything was written there.</source>
        <translation>%1が、まだ何も書き込まれていない%2を読んでいます。</translation>
    </message>
    <message>
        <source>%1 uses a variable that was never given a value.</source>
        <translation>%1が、値を一度も代入していない変数を使っています。</translation>
    </message>
    <message>
        <source>%1 starts a copy to %2, which is read before the copy is waited for.</source>
        <translation>%1が%2へのコピーを開始しますが、完了を待つ前にその要素が読まれています。</translation>
    </message>
    <message>
        <source>%1 divides a whole number by zero.</source>
        <translation>%1が整数のゼロ除算をしています。</translation>
    </message>
    <message>
        <source>The undefined value becomes an address on line %1.</source>
        <translation>この不定値は%1行目でアドレスとして使われます。</translation>
    </message>
    <message>
        <source>The undefined value decides a branch on line %1.</source>
        <translation>この不定値は%1行目で分岐の条件に使われます。</translation>
    </message>
    <message>
        <source>The undefined value reaches the output on line %1.</source>
        <translation>この不定値は%1行目で出力に書き込まれます。</translation>
    </message>
    <message>
        <source>%1 is still running when the limit on steps (%2) is reached. Does the loop end?</source>
        <translation>ステップ数の上限（%2）に達しても、%1が終了しません。無限ループになっていませんか？</translation>
    </message>
    <message>
        <source>%1 stopped the kernel with %2.</source>
        <translation>%1が%2でカーネルを止めました。</translation>
    </message>
    <message>
        <source>thread %1 of block %2</source>
        <translation>ブロック%2のスレッド%1</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>コンパイルエラー</translation>
    </message>
    <message>
        <source>Invalid launch</source>
        <translation>不正な起動</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>未対応</translation>
    </message>
    <message>
        <source>Out of bounds</source>
        <translation>範囲外アクセス</translation>
    </message>
    <message>
        <source>Misaligned address</source>
        <translation>アラインメント違反</translation>
    </message>
    <message>
        <source>Barrier divergence</source>
        <translation>バリアの不一致</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>データ競合</translation>
    </message>
    <message>
        <source>Undefined value</source>
        <translation>不定値</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>ステップ数の上限</translation>
    </message>
    <message>
        <source>Unwritten output</source>
        <translation>未書き込みの出力</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>誤った結果</translation>
    </message>
    <message>
        <source>A kernel file can be at most %1.</source>
        <translation>カーネルのファイルは最大%1です。</translation>
    </message>
    <message>
        <source>This is too large to simulate. A size that fits: %1.</source>
        <translation>大きすぎてシミュレーションできません。収まるサイズの例：%1。</translation>
    </message>
    <message>
        <source>NVRTC, the compiler for your own kernels, was not found. Install the CUDA Toolkit; it needs no GPU.</source>
        <translation>自作カーネル用のコンパイラNVRTCが見つかりません。CUDA Toolkitをインストールしてください。GPUは不要です。</translation>
    </message>
    <message>
        <source>The answer came out right, but the simulator found a fault.</source>
        <translation>答えは合っていましたが、シミュレータが誤りを見つけました。</translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation>シミュレーション対象外</translation>
    </message>
    <message>
        <source>has a fault</source>
        <translation>誤りあり</translation>
    </message>
    <message>
        <source>The simulator found a fault in “%1”</source>
        <translation>シミュレータが「%1」に誤りを見つけました</translation>
    </message>
    <message>
        <source>In the simulator the answers are right, and no fault was found</source>
        <translation>シミュレータではすべて正しい答えになり、誤りも見つかりませんでした</translation>
    </message>
    <message>
        <source>Simulated, so without times</source>
        <translation>シミュレーションのため、実行時間は出ません</translation>
    </message>
    <message>
        <source>Simulator · no GPU needed</source>
        <translation>シミュレータ · GPU不要</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>%1 accesses %2 bytes at once at %3, whose address is not a multiple of %2. A wide access must start on a multiple of its size.</source>
        <translation>%1が%3から%2バイトを一度に読み書きしていますが、そのアドレスは%2の倍数ではありません。複数バイトのアクセスは、そのサイズの倍数のアドレスから始める必要があります。</translation>
    </message>
    <message>
        <source>%1 shuffles from a lane that takes no part. Every lane of the mask must make the same call.</source>
        <translation>%1が、参加していないレーンからシャッフルで値を受け取っています。マスクに含まれる全レーンが同じ呼び出しを行う必要があります。</translation>
    </message>
    <message>
        <source>%1 wrote %3 to %2, which should hold %4.</source>
        <translation>%1が%2に%3を書き込みましたが、正しい値は%4です。</translation>
    </message>
    <message>
        <source>The launch sets its size, in bytes: %1.</source>
        <translation>この配列のサイズは起動時にバイト数で指定します（現在の値：%1）。</translation>
    </message>
    <message>
        <source>%1 in shared memory</source>
        <translation>共有メモリで%1</translation>
    </message>
    <message>
        <source>Run once for each of these values of a parameter</source>
        <translation>パラメータの値ごとに1回ずつ実行する</translation>
    </message>
    <message>
        <source>--sweep varies one parameter, and does not go with --heat.</source>
        <translation>--sweepで変えられるパラメータは1つだけで、--heatとは併用できません。</translation>
    </message>
    <message>
        <source>kernel ahead from here</source>
        <translation>ここからカーネルが優位</translation>
    </message>
    <message>
        <source>ahead with the copies too</source>
        <translation>転送込みでも優位</translation>
    </message>
    <message>
        <source>Missing points: %1.</source>
        <translation>計測値のない点：%1。</translation>
    </message>
    <message>
        <source>Measuring one point after another…</source>
        <translation>1点ずつ計測しています…</translation>
    </message>
    <message>
        <source>No times to draw: tick a variant, choose a device that has times, and run a sweep</source>
        <translation>表示できる計測値がありません。実装と、時間を計測できるデバイスを選んで、スイープを実行してください</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>スケーリング</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>Points are medians, whiskers are quartiles, and dashed lines are recorded.</source>
        <translation>点は中央値、ひげは四分位範囲、破線は記録です。</translation>
    </message>
    <message>
        <source>Dotted lines are the sweep laid over.</source>
        <translation>点線は重ねたスイープです。</translation>
    </message>
    <message>
        <source>Parameter to vary</source>
        <translation>変化させるパラメータ</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>値の一覧</translation>
    </message>
    <message>
        <source>Run sweep</source>
        <translation>スイープを実行</translation>
    </message>
    <message>
        <source>Lay another sweep over this one</source>
        <translation>別のスイープを重ねる</translation>
    </message>
    <message>
        <source>“%1” takes 1 to %2 whole numbers with no separators inside them, such as 512,1024, not “%3”.</source>
        <translation>「%1」には、512,1024のように桁区切りのない整数を1～%2個指定してください。「%3」は使えません。</translation>
    </message>
    <message>
        <source>Left out of the sweep, because each run would take seconds.</source>
        <translation>1回の実行に数秒かかるため、スイープから外しました。</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>大きすぎます</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>遅すぎます</translation>
    </message>
    <message>
        <source>The GPU beats the best CPU code from %1 on, or from %2 if the data is already there</source>
        <translation>GPUは%1から最速のCPUコードを上回り、データが転送済みなら%2から上回ります</translation>
    </message>
    <message>
        <source>The kernel beats the best CPU code from %1 on, but with the copies the CPU ends ahead</source>
        <translation>カーネルは%1から最速のCPUコードを上回りますが、転送込みでは最終的にCPUが優位です</translation>
    </message>
    <message>
        <source>The best CPU code ends ahead of the GPU, even without the copies</source>
        <translation>転送を除いても、最終的には最速のCPUコードがGPUを上回ります</translation>
    </message>
    <message>
        <source>“%1” has its highest throughput at %2</source>
        <translation>「%1」のスループットは%2のときに最大です</translation>
    </message>
    <message>
        <source>These points show no clear best value of “%1”</source>
        <translation>これらの点からは「%1」の最適な値ははっきりしません</translation>
    </message>
    <message>
        <source>The GPU beats the best CPU code from %1 on, even with the copies</source>
        <translation>GPUは%1から、転送込みでも最速のCPUコードを上回ります</translation>
    </message>
    <message>
        <source>This command needs a CUDA device, and “%1” is not one.</source>
        <translation>このコマンドにはCUDAデバイスが必要ですが、「%1」はCUDAデバイスではありません。</translation>
    </message>
    <message>
        <source>Kernel on the CPU</source>
        <translation>CPU上のカーネル</translation>
    </message>
    <message>
        <source>Show the same kernel in OpenCL beside it</source>
        <translation>同じカーネルのOpenCL版を横に表示します</translation>
    </message>
    <message>
        <source>There are too few different values to test.</source>
        <translation>異なる値が少なすぎて検定できません。</translation>
    </message>
    <message>
        <source>χ² = %1, where chance gives about %2: too even to be random.</source>
        <translation>χ² = %1（真の乱数なら約%2）：乱数にしては均等すぎます。</translation>
    </message>
    <message>
        <source>χ² = %1, where chance gives about %2: too uneven to be random.</source>
        <translation>χ² = %1（真の乱数なら約%2）：乱数にしては偏りすぎです。</translation>
    </message>
    <message>
        <source>χ² = %1, where chance gives about %2: neither too even nor too uneven.</source>
        <translation>χ² = %1（真の乱数なら約%2）：均等すぎず、偏りすぎてもいません。</translation>
    </message>
    <message>
        <source>These values are not random: each is the last plus a constant</source>
        <translation>これは乱数ではありません。どの値も直前の値に定数を足したものです</translation>
    </message>
    <message>
        <source>These values are not random: every thread drew the same ones</source>
        <translation>これは乱数ではありません。全スレッドが同じ値を生成しました</translation>
    </message>
    <message>
        <source>Good random values show no pattern: not in pairs, nor as a picture</source>
        <translation>よい乱数なら、隣り合う値の組をプロットしても、濃淡で表示しても、模様は現れません</translation>
    </message>
    <message>
        <source>Every value was checked against the same generator on the CPU</source>
        <translation>すべての値をCPU上の同じ生成器と照合しました</translation>
    </message>
    <message>
        <source>Every value was checked against GAP&apos;s sequence</source>
        <translation>すべての値をGAPの数列と照合しました</translation>
    </message>
    <message>
        <source>Each value against the next</source>
        <translation>各値と次の値</translation>
    </message>
    <message>
        <source>The share of all pairs inside the arc gives π ≈ %1.</source>
        <translation>値の組のうち円弧の内側にある割合から、π ≈ %1となります。</translation>
    </message>
    <message>
        <source>The first values as shades</source>
        <translation>先頭の値を濃淡で表示</translation>
    </message>
    <message>
        <source>Serial correlation is %1, where chance stays within ±%2.</source>
        <translation>系列相関は%1です（真の乱数なら±%2以内）。</translation>
    </message>
    <message>
        <source>Histogram of all values</source>
        <translation>全値のヒストグラム</translation>
    </message>
    <message>
        <source>%1, where %2 are expected</source>
        <translation>%1（期待値は%2）</translation>
    </message>
    <message>
        <source>The first values: %1</source>
        <translation>先頭の値：%1</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>直す</translation>
    </message>
    <message>
        <source>Check my number</source>
        <translation>自分の番号を調べる</translation>
    </message>
    <message>
        <source>Numbers with no prime factor below %1: %2 of %3, or %4%</source>
        <translation>%1未満の素因数を持たない数は、%3個中%2個（%4%）です</translation>
    </message>
    <message>
        <source>The count was checked by a separate method</source>
        <translation>個数は別の方法で検証しました</translation>
    </message>
    <message>
        <source>%1 is rough: no prime below %2 divides it.</source>
        <translation>%1はラフ数です。%2未満のどの素数でも割り切れません。</translation>
    </message>
    <message>
        <source>%1 = %2 × %3, so it is not rough.</source>
        <translation>%1 = %2 × %3なので、ラフ数ではありません。</translation>
    </message>
    <message>
        <source>Each number&apos;s smallest prime factor; a star marks a rough number</source>
        <translation>各数の最小の素因数（星はラフ数）</translation>
    </message>
    <message>
        <source>Point at a number, or scroll for more.</source>
        <translation>数にカーソルを合わせるか、スクロールして続きを表示します。</translation>
    </message>
    <message>
        <source>That row as one warp: the divisions of each lane, and its wait for the last</source>
        <translation>この行を1ワープとしたときの、各レーンの割り算の回数と待ち時間</translation>
    </message>
    <message>
        <source>The lanes are busy for %1% of the warp&apos;s time.</source>
        <translation>レーンがアクティブなのは、ワープの実行時間の%1%です。</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to 10¹⁸, or a telephone number such as 080-1234-5678 or +7 912 345-67-89.</source>
        <translation>1から10¹⁸までの整数か、080-1234-5678や+7 912 345-67-89のような電話番号を入力してください。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>A plain copy adds nothing up</source>
        <translation>単純コピーは総和を計算しません</translation>
    </message>
    <message>
        <source>The sum is %1</source>
        <translation>総和は%1</translation>
    </message>
    <message>
        <source>The sum was checked against its formula</source>
        <translation>総和を公式と照合しました</translation>
    </message>
    <message>
        <source>Largest divisor against the number of items</source>
        <translation>要素数と最大の約数</translation>
    </message>
    <message>
        <source>Orange columns are primes.</source>
        <translation>オレンジの列は素数です。</translation>
    </message>
    <message>
        <source>Occupancy against group size</source>
        <translation>グループサイズと占有率</translation>
    </message>
    <message>
        <source>Groups of %1 use %2 of the lanes.</source>
        <translation>%1スレッドのグループでは、レーンの使用率は%2です。</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>ウェーブ%1 / %2</translation>
    </message>
    <message>
        <source>Groups: %1, with room for %2.</source>
        <translation>グループ数は%1（同時実行は最大%2）です。</translation>
    </message>
    <message>
        <source>A column is one compute unit: blue lanes work, orange ones idle in a warp, and grey ones hold none. Worked out from the limits of %1.</source>
        <translation>1列が1つの演算ユニットです。青はアクティブなレーン、オレンジは非アクティブなレーン、灰色はワープのない空きです。%1の上限値から計算しました。</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>Copy the command that reads the temperature in a terminal:</source>
        <translation>端末で温度を読むコマンドをコピーします：</translation>
    </message>
    <message>
        <source>With copies %1: %2 to the device, %3 back</source>
        <translation>転送込み%1：デバイスへ%2、ホストへ%3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>groups of threads</comment>
        <translation>%2 × %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Lnグループ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <comment>in each group</comment>
        <translation>
            <numerusform>%Lnスレッド</numerusform>
        </translation>
    </message>
    <message>
        <source>billion/s</source>
        <translation>×10⁹個/s</translation>
    </message>
    <message>
        <source>The range must end by %1, so from this first number “%2” can be at most %3.</source>
        <translation>範囲の終わりは%1までです。この数から始める場合、「%2」は%3以下にしてください。</translation>
    </message>
    <message>
        <source>“%1” asks for groups of %2 threads, but the limit on this device is %3.</source>
        <translation>「%1」には%2スレッドのグループが必要ですが、このデバイスの上限は%3です。</translation>
    </message>
    <message>
        <source>This size needs a buffer of %1, and the device allows %2. Choose a smaller size.</source>
        <translation>このサイズには%1のバッファが必要ですが、デバイスの上限は%2です。サイズを小さくしてください。</translation>
    </message>
    <message>
        <source>OpenCL reported error %1 in %2. Try a smaller size or smaller groups; if it happens again, update the graphics driver.</source>
        <translation>OpenCLが%2でエラー%1を報告しました。サイズかグループを小さくしてください。再発する場合はグラフィックスドライバを更新してください。</translation>
    </message>
    <message>
        <source>This variant exists only in CUDA. Choose a CUDA device or the recordings.</source>
        <translation>この実装はCUDA専用です。CUDAデバイスか記録を選んでください。</translation>
    </message>
    <message>
        <source>This variant exists only in OpenCL. Choose an OpenCL device or the recordings.</source>
        <translation>この実装はOpenCL専用です。OpenCLデバイスか記録を選んでください。</translation>
    </message>
    <message>
        <source>Wrong result: %1 instead of %2.</source>
        <translation>結果が誤っています。%2のはずが%1になりました。</translation>
    </message>
    <message>
        <source>Skipped, because with so many primes and such large numbers its terms explode.</source>
        <translation>素数が多く数も大きいと項が爆発的に増えるため、スキップしました。</translation>
    </message>
    <message>
        <source>only in CUDA</source>
        <translation>CUDA専用</translation>
    </message>
    <message>
        <source>only in OpenCL</source>
        <translation>OpenCL専用</translation>
    </message>
    <message>
        <source>This OpenCL device is a CPU: its best kernel has %1 the speed of the best CPU code</source>
        <translation>このOpenCLデバイスはCPUです。最速のカーネルの速さは、最速のCPUコードの%1です</translation>
    </message>
    <message>
        <source>OpenCL on the CPU · %1</source>
        <translation>CPU上のOpenCL · %1</translation>
    </message>
    <message>
        <source>CPU ahead again</source>
        <translation>再びCPUが優位</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Lnブロック</numerusform>
        </translation>
    </message>
    <message>
        <source>The kernel beats the best CPU code from %1 on, until the CPU takes the lead again at %2</source>
        <translation>カーネルは%1から最速のCPUコードを上回りますが、%2で再びCPUが優位になります</translation>
    </message>
    <message>
        <source>These parameters hide the mistake: draw more values, below a larger limit</source>
        <translation>このパラメータでは誤りが現れません。個数と上限を大きくしてください</translation>
    </message>
    <message>
        <source>So few different values are too coarse to estimate π.</source>
        <translation>値の種類が少なすぎて、πは推定できません。</translation>
    </message>
    <message>
        <source>Groups of %1 are larger than this GPU takes.</source>
        <translation>%1スレッドのグループは、このGPUの上限を超えています。</translation>
    </message>
    <message>
        <source>%1 (now %2, without allocation)</source>
        <translation>%1（今回はメモリ確保を除いて%2）</translation>
    </message>
    <message>
        <source>Check against this exercise&apos;s sizes and limits</source>
        <translation>この演習のサイズと上限で検査する</translation>
    </message>
    <message>
        <source>Print CSV for a gradebook</source>
        <translation>成績表用のCSVを出力する</translation>
    </message>
    <message>
        <source>The page to show in the picture: %1</source>
        <translation>画像にするページ：%1</translation>
    </message>
    <message>
        <source>The gradebook&apos;s name must end in .csv.</source>
        <translation>成績表のファイル名は .csv で終わるようにしてください。</translation>
    </message>
    <message>
        <source>Write a kernel as a whole program for nvcc</source>
        <translation>カーネルをnvcc用の完全なプログラムとして書き出す</translation>
    </message>
    <message>
        <source>Write the student&apos;s copy of an exercise</source>
        <translation>演習の学生用コピーを書き出す</translation>
    </message>
    <message>
        <source>That would replace the file itself. Choose another name.</source>
        <translation>元のファイルを上書きしてしまいます。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>実装の比較</translation>
    </message>
    <message>
        <source>Classic mistakes</source>
        <translation>よくある誤り</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>演習</translation>
    </message>
    <message>
        <source>An empty kernel</source>
        <translation>空のカーネル</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Export the program…</source>
        <translation>プログラムを書き出す…</translation>
    </message>
    <message>
        <source>Export the student&apos;s copy…</source>
        <translation>学生用コピーを書き出す…</translation>
    </message>
    <message>
        <source>Whole program</source>
        <translation>プログラム全体</translation>
    </message>
    <message>
        <source>(not saved)</source>
        <translation>（変更あり）</translation>
    </message>
    <message>
        <source>Ctrl+Tab leaves the editor</source>
        <translation>Ctrl+Tabでエディタから移動します</translation>
    </message>
    <message>
        <source>Compiling and simulating…</source>
        <translation>コンパイルしてシミュレーション中…</translation>
    </message>
    <message>
        <source>Right in the simulator. Timing it on the GPU…</source>
        <translation>シミュレータでは正解です。GPUで計測中…</translation>
    </message>
    <message>
        <source>Change this kernel, then press Run to see if it is right</source>
        <translation>このカーネルを編集し、「実行」で正しいか確かめましょう</translation>
    </message>
    <message>
        <source>Changed since the last run: press Run</source>
        <translation>前回の実行後に変更されています。「実行」を押してください</translation>
    </message>
    <message>
        <source>This file cannot be run yet</source>
        <translation>このファイルはまだ実行できません</translation>
    </message>
    <message>
        <source>Solved: right at every size, and within the limits</source>
        <translation>正解です。どのサイズでも正しく、上限も守っています</translation>
    </message>
    <message>
        <source>The answer is right, and the simulator found no fault</source>
        <translation>答えは正しく、シミュレータでも誤りは見つかりませんでした</translation>
    </message>
    <message>
        <source>Each exercise starts from a kernel that is not good enough yet</source>
        <translation>どの演習も、未完成のカーネルから始めます</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>正解：%2問中%1問</translation>
    </message>
    <message>
        <source>Open a teacher&apos;s exercise…</source>
        <translation>教員の演習を開く…</translation>
    </message>
    <message>
        <source>Write a new exercise</source>
        <translation>新しい演習を作る</translation>
    </message>
    <message>
        <source>CUDA sources (*.cu)</source>
        <translation>CUDAソース (*.cu)</translation>
    </message>
    <message>
        <source>Edit this kernel</source>
        <translation>このカーネルを編集</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>差分を表示</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Block covers</source>
        <translation>ブロックの担当範囲</translation>
    </message>
    <message>
        <source>Fixed grid</source>
        <translation>固定グリッド</translation>
    </message>
    <message>
        <source>The size at which the simulator runs it</source>
        <translation>シミュレータで実行するサイズ</translation>
    </message>
    <message>
        <source>Threads in a block, across and down</source>
        <translation>ブロックのスレッド数（横、縦）</translation>
    </message>
    <message>
        <source>Whether the grid follows the size</source>
        <translation>グリッドをサイズに合わせるかどうか</translation>
    </message>
    <message>
        <source>Bytes of extern __shared__ memory</source>
        <translation>extern __shared__ メモリのバイト数</translation>
    </message>
    <message>
        <source>Blocks in the grid, across and down</source>
        <translation>グリッドのブロック数（横、縦）</translation>
    </message>
    <message>
        <source>The columns and rows that one block covers</source>
        <translation>1ブロックが担当する列数と行数</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Its output, in the simulator</source>
        <translation>シミュレータでの出力</translation>
    </message>
    <message>
        <source>no output</source>
        <translation>出力なし</translation>
    </message>
    <message>
        <source>this time, every element came out right</source>
        <translation>今回はすべての要素が正しい値でした</translation>
    </message>
    <message>
        <source>What is wrong?</source>
        <translation>どこが誤りでしょうか？</translation>
    </message>
    <message>
        <source>Not that. What else could it be?</source>
        <translation>違います。ほかに考えられるのは？</translation>
    </message>
    <message>
        <source>Show the moment</source>
        <translation>発生箇所を見る</translation>
    </message>
    <message>
        <source>Show the fix</source>
        <translation>修正を見る</translation>
    </message>
    <message>
        <source>Show its output</source>
        <translation>出力を見る</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>グラフを見る</translation>
    </message>
    <message>
        <source>These are counts from the simulator. A time needs a CUDA device.</source>
        <translation>これはシミュレータで数えた回数です。時間の計測にはCUDAデバイスが必要です。</translation>
    </message>
    <message>
        <source>With cover= in place of grid=, the launch follows the size.</source>
        <translation>grid= の代わりに cover= を使うと、グリッドがサイズに合わせて変わります。</translation>
    </message>
    <message>
        <source>Point at an element to read it. Scroll to zoom, drag to move.</source>
        <translation>要素にカーソルを合わせると値を表示します。スクロールで拡大、ドラッグで移動。</translation>
    </message>
    <message>
        <source>Only a part is shown.</source>
        <translation>一部だけを表示しています。</translation>
    </message>
    <message>
        <source>The inputs, and what your kernel made of them</source>
        <translation>入力と、自作カーネルの出力</translation>
    </message>
    <message>
        <source>only a sample was kept</source>
        <translation>間引いたデータだけを保持しています</translation>
    </message>
    <message>
        <source>Run your kernel</source>
        <translation>自作カーネルを実行</translation>
    </message>
    <message>
        <source>The kernel must be declared as %1, unless the first line is to be: %2</source>
        <translation>カーネルを %1 と宣言するか、1行目を次のように直してください：%2</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>上限超過</translation>
    </message>
    <message>
        <source>This happens at %1.</source>
        <translation>これは%1のときに起こります。</translation>
    </message>
    <message>
        <source>The classic mistake</source>
        <translation>よくある誤りの例</translation>
    </message>
    <message>
        <source>Inputs tried: %1.</source>
        <translation>試した入力：%1通り。</translation>
    </message>
    <message>
        <source>Host code, such as that on line %1, was set aside: the first line gives the launch.</source>
        <translation>%1行目などのホストコードは実行していません。起動設定は1行目に従います。</translation>
    </message>
    <message>
        <source>The first line gives no launch, so the exercise&apos;s own was used.</source>
        <translation>1行目に起動設定がないため、演習の設定を使いました。</translation>
    </message>
    <message>
        <source>This is an exercise&apos;s reference: its answers are taken to be right.</source>
        <translation>これは演習の模範解答です。この出力を正解とします。</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>セクタ数</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>グローバルアトミック</translation>
    </message>
    <message>
        <source>%1: %2, with %3 allowed</source>
        <translation>%1：%2（上限%3）</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1：%2以下</translation>
    </message>
    <message>
        <source>Only the first row is transposed</source>
        <translation>最初の行しか転置されない</translation>
    </message>
    <message>
        <source>The launch has one dimension, so y is 0 in every thread</source>
        <translation>起動が1次元なので、どのスレッドでもyが0になる</translation>
    </message>
    <message>
        <source>Small matrices work, but at 40×30 nothing happens</source>
        <translation>小さな行列では動くのに、40×30では何も起こらない</translation>
    </message>
    <message>
        <source>A block cannot hold that many threads</source>
        <translation>1ブロックのスレッド数が上限を超えている</translation>
    </message>
    <message>
        <source>The last rows and columns are missing</source>
        <translation>最後のほうの行と列が欠ける</translation>
    </message>
    <message>
        <source>The number of blocks was rounded down</source>
        <translation>ブロック数を切り捨てている</translation>
    </message>
    <message>
        <source>Square matrices work, but others do not</source>
        <translation>正方行列では正しいのに、それ以外では結果が違う</translation>
    </message>
    <message>
        <source>An index uses the wrong row length</source>
        <translation>添字の計算に使う行の長さが違う</translation>
    </message>
    <message>
        <source>The answer depends on what ran before</source>
        <translation>前に何を実行したかで答えが変わる</translation>
    </message>
    <message>
        <source>It adds to an output that was never set to zero</source>
        <translation>0で初期化していない出力に加算している</translation>
    </message>
    <message>
        <source>The kernel never ends</source>
        <translation>カーネルが終わらない</translation>
    </message>
    <message>
        <source>In one block the loop&apos;s stride is zero</source>
        <translation>あるブロックでループのストライドが0になる</translation>
    </message>
    <message>
        <source>It does not compile, though the size is const</source>
        <translation>サイズはconstなのにコンパイルできない</translation>
    </message>
    <message>
        <source>A shared array&apos;s size must be known when compiling</source>
        <translation>共有配列のサイズはコンパイル時に決まっていなければならない</translation>
    </message>
    <message>
        <source>The answer is right, yet it might crash on another day</source>
        <translation>答えは正しいが、いつかクラッシュするかもしれない</translation>
    </message>
    <message>
        <source>Blocks at the edge read beyond the input</source>
        <translation>端のブロックが入力の範囲外を読んでいる</translation>
    </message>
    <message>
        <source>Some elements are wrong, and which ones is a matter of luck</source>
        <translation>一部の要素の値が誤っていて、その場所は一定しない</translation>
    </message>
    <message>
        <source>Threads read the tile before others have filled it</source>
        <translation>ほかのスレッドが書き込み終える前にタイルを読んでいる</translation>
    </message>
    <message>
        <source>One tile works, but a longer sum can go wrong</source>
        <translation>タイル1枚なら正しいが、項が増えると間違うことがある</translation>
    </message>
    <message>
        <source>Threads refill the tile while others still read it</source>
        <translation>ほかのスレッドがまだ読んでいるタイルを書き換えている</translation>
    </message>
    <message>
        <source>Most terms of each sum are lost</source>
        <translation>和の項の大半が失われる</translation>
    </message>
    <message>
        <source>Several threads add to one element at the same time</source>
        <translation>複数のスレッドが同時に1つの要素へ加算している</translation>
    </message>
    <message>
        <source>It can go wrong when k is not a multiple of 16</source>
        <translation>kが16の倍数でないと結果が違うことがある</translation>
    </message>
    <message>
        <source>The unused part of the tile is never set, but is still added</source>
        <translation>タイルの余った部分を、値を入れないまま加算している</translation>
    </message>
    <message>
        <source>Only the blocks at the edge are wrong</source>
        <translation>端のブロックだけ結果が違う</translation>
    </message>
    <message>
        <source>Threads leave before they have loaded their part of the tile</source>
        <translation>タイルの担当分を読み込む前にスレッドが終了している</translation>
    </message>
    <message>
        <source>It crashes when k is not a multiple of 4</source>
        <translation>kが4の倍数でないとクラッシュする</translation>
    </message>
    <message>
        <source>A 16-byte load starts at an address that is not a multiple of 16</source>
        <translation>16バイトのロードが、16の倍数でないアドレスから始まっている</translation>
    </message>
    <message>
        <source>The exercise needs a line like this: %1</source>
        <translation>演習には次のような行が必要です：%1</translation>
    </message>
    <message>
        <source>Line %1 must look like this: %2</source>
        <translation>%1行目は次の形で書いてください：%2</translation>
    </message>
    <message>
        <source>Line %1 must begin with one of these words and a colon: %2.</source>
        <translation>%1行目は、次のいずれかの語とコロンで始めてください：%2。</translation>
    </message>
    <message>
        <source>The limit for sizes in an exercise is %1.</source>
        <translation>1つの演習に指定できるサイズは%1通りまでです。</translation>
    </message>
    <message>
        <source>“%1” is declared, but is no parameter of the kernel.</source>
        <translation>「%1」は宣言されていますが、カーネルの引数にありません。</translation>
    </message>
    <message>
        <source>At %1, the number of elements in “%2” must be from 1 to %3.</source>
        <translation>%1のとき、「%2」の要素数は1から%3まででなければなりません。</translation>
    </message>
    <message>
        <source>The student&apos;s copy would be larger than %1. Choose sizes with smaller outputs.</source>
        <translation>学生用コピーが%1を超えてしまいます。出力の小さいサイズを選んでください。</translation>
    </message>
    <message>
        <source>The exercise needs a reference kernel, with matching brackets.</source>
        <translation>演習には、括弧の対応がとれた模範解答のカーネルが必要です。</translation>
    </message>
    <message>
        <source>The first line must name the experiment or exercise, and the launch: block, and either grid or cover, each once.</source>
        <translation>1行目には、実験または演習の名前と起動設定（blockと、gridかcoverのどちらか）を1回ずつ書いてください。</translation>
    </message>
    <message>
        <source>The file&apos;s text encoding is not UTF-8. Save it as UTF-8, and try again.</source>
        <translation>ファイルの文字コードがUTF-8ではありません。UTF-8で保存し直してください。</translation>
    </message>
    <message>
        <source>There is no built-in exercise “%1”. Choose from: %2, or use the teacher&apos;s file.</source>
        <translation>「%1」という組み込みの演習はありません。%2から選ぶか、教員のファイルを使ってください。</translation>
    </message>
    <message>
        <source>This is a student&apos;s copy of an exercise. It holds only the answers for its own sizes, in the lines at its end, and those are needed whole.</source>
        <translation>これは演習の学生用コピーです。末尾の行には所定のサイズの正解だけが入っています。この部分は削除も変更もしないでください。</translation>
    </message>
    <message>
        <source>There is no .cu file in this folder.</source>
        <translation>このフォルダに .cu ファイルはありません。</translation>
    </message>
    <message>
        <source>Your kernel was stopped after %1 s on the GPU. Look for a loop that does not end at this size, or choose a smaller one.</source>
        <translation>自作カーネルをGPU上で%1秒後に停止しました。このサイズで終わらないループがないか確認するか、サイズを小さくしてください。</translation>
    </message>
    <message>
        <source>Your kernel failed on the GPU (%1). GPU Lab is unharmed: look for an index or a launch that goes wrong only at this size.</source>
        <translation>自作カーネルがGPU上で失敗しました（%1）。GPU Labはそのまま使えます。このサイズでだけ問題になる添字や起動設定がないか確認してください。</translation>
    </message>
    <message>
        <source>A first line that works: %1</source>
        <translation>1行目の正しい例：%1</translation>
    </message>
    <message>
        <source>did not end</source>
        <translation>終了せず</translation>
    </message>
    <message>
        <source>Your kernel takes %1</source>
        <translation>自作カーネルの実行時間は%1です</translation>
    </message>
    <message>
        <source>Your kernel takes %1: %2 the speed of “%3”, the fastest of the ladder</source>
        <translation>自作カーネルの実行時間は%1で、速度は最速の実装「%3」の%2です</translation>
    </message>
    <message>
        <source>This file has a main() already, so it is left as it is.</source>
        <translation>このファイルにはすでに main() があるため、そのままにします。</translation>
    </message>
    <message>
        <source>This function is host code. Mark it __device__ to call it from a kernel.</source>
        <translation>この関数はホストコードです。カーネルから呼ぶには __device__ を付けてください。</translation>
    </message>
    <message>
        <source>The { on this line is never closed.</source>
        <translation>この行の { が閉じられていません。</translation>
    </message>
    <message>
        <source>“%1” is not an ASCII character. Type it again with an English keyboard layout.</source>
        <translation>「%1」はASCII文字ではありません。半角英数で入力し直してください。</translation>
    </message>
    <message>
        <source>The exercise&apos;s reference kernel has a fault. Check that file by itself to see it.</source>
        <translation>演習の模範解答に誤りがあります。そのファイルを単独で検査して確認してください。</translation>
    </message>
    <message>
        <source>Show the times with copies from pinned memory</source>
        <translation>ピン留めメモリから転送した場合の時間を表示する</translation>
    </message>
    <message>
        <source>These results have no times for pinned memory.</source>
        <translation>この結果には、ピン留めメモリでの時間がありません。</translation>
    </message>
    <message>
        <source>A dot stands at the fewest bytes that the job needs, worked out from its size.</source>
        <translation>点は、この処理に最低限必要なバイト数（サイズから算出）で求めた位置です。</translation>
    </message>
    <message>
        <source>A ring stands at those that the kernel asks for.</source>
        <translation>白抜きの丸は、カーネルが実際に要求するバイト数で求めた位置です。</translation>
    </message>
    <message>
        <source>Choose a row to see what bounds it.</source>
        <translation>行を選ぶと、その実装のボトルネックを表示します。</translation>
    </message>
    <message>
        <source>A roofline needs times from a GPU</source>
        <translation>ルーフラインにはGPUで計測した時間が必要です</translation>
    </message>
    <message>
        <source>Press Run with a GPU as the device, or look at a recording.</source>
        <translation>デバイスにGPUを選んで「実行」を押すか、記録を表示してください。</translation>
    </message>
    <message>
        <source>FLOP for each byte of memory traffic</source>
        <translation>メモリアクセス1バイトあたりのFLOP</translation>
    </message>
    <message>
        <source>Useful bytes for each byte of memory traffic</source>
        <translation>メモリアクセス1バイトあたりの有効バイト数</translation>
    </message>
    <message>
        <source>Numbers for each byte of memory traffic</source>
        <translation>メモリアクセス1バイトあたりの処理個数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>ルーフライン</translation>
    </message>
    <message>
        <source>Compare its energy with</source>
        <translation>消費エネルギーの比較相手</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Copy from pinned (page-locked) host memory, which the GPU reaches directly, instead of ordinary pageable memory</source>
        <translation>通常のページング可能なメモリではなく、GPUが直接アクセスできるピン留め（ページロック）されたホストメモリから転送する</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>ページング可能</translation>
    </message>
    <message>
        <source>Hide advanced</source>
        <translation>上級を隠す</translation>
    </message>
    <message>
        <source>Advanced steps</source>
        <translation>上級の実装</translation>
    </message>
    <message>
        <source>Memory bandwidth is not what limits “%1”</source>
        <translation>「%1」のボトルネックはメモリ帯域幅ではありません</translation>
    </message>
    <message>
        <source>“%1” reaches %2 of the arithmetic ceiling</source>
        <translation>「%1」は演算性能の上限の%2に達しています</translation>
    </message>
    <message>
        <source>“%1” reaches %2 of the memory ceiling</source>
        <translation>「%1」はメモリ帯域幅の上限の%2に達しています</translation>
    </message>
    <message>
        <source>Memory bandwidth bounds it: faster arithmetic would not help.</source>
        <translation>メモリ帯域幅がボトルネックです。演算を速くしても効果はありません。</translation>
    </message>
    <message>
        <source>Arithmetic bounds it: faster memory would not help.</source>
        <translation>演算性能がボトルネックです。メモリを速くしても効果はありません。</translation>
    </message>
    <message>
        <source>Its launch leaves most of the GPU idle. Blocks: %1. Multiprocessors: %2.</source>
        <translation>この起動設定では、GPUの大部分が使われません。ブロック数：%1、マルチプロセッサ（SM）数：%2。</translation>
    </message>
    <message>
        <source>It takes only %1, so starting and ending weigh more than either ceiling. Try a larger size.</source>
        <translation>実行時間が%1と短いため、どちらの上限よりも起動と終了のオーバーヘッドが効いています。サイズを大きくしてみてください。</translation>
    </message>
    <message>
        <source>It asks for %1 times the bytes that the job needs, more than memory could deliver, so it leans on the caches.</source>
        <translation>必要なバイト数の%1倍を要求しています。メモリ帯域幅だけではまかなえない量で、キャッシュに頼っています。</translation>
    </message>
    <message>
        <source>No ceiling here bounds it. Its time goes to other work, such as integer instructions, shared memory, barriers or waiting for loads.</source>
        <translation>どの上限にも達していません。時間は整数命令、共有メモリ、バリア、ロード待ちなど、ほかの処理に使われています。</translation>
    </message>
    <message>
        <source>Of its ceiling</source>
        <translation>上限に対する割合</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>レジスタ</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>共有メモリ</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占有率</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 KiB</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1 J</translation>
    </message>
    <message>
        <source>%1 mJ</source>
        <translation>%1 mJ</translation>
    </message>
    <message>
        <source>needs another GPU</source>
        <translation>別のGPUが必要</translation>
    </message>
    <message>
        <source>Energy for one result: %1.</source>
        <translation>計算1回あたりの消費エネルギー：%1。</translation>
    </message>
    <message>
        <source>Copies are from pinned memory.</source>
        <translation>転送にはピン留めメモリを使っています。</translation>
    </message>
    <message>
        <source>Transpose this file of numbers, or this picture</source>
        <translation>この数値ファイルまたは画像を転置する</translation>
    </message>
    <message>
        <source>Where to write; its extension chooses JSON, CSV, PNG, SVG or PDF</source>
        <translation>出力先（拡張子でJSON、CSV、PNG、SVG、PDFを選ぶ）</translation>
    </message>
    <message>
        <source>The slide of a lesson to show in the picture</source>
        <translation>画像にするレッスンのスライド</translation>
    </message>
    <message>
        <source>Use the machine that this command reaches, such as &quot;ssh gpu1&quot;</source>
        <translation>このコマンド（例：&quot;ssh gpu1&quot;）で接続したマシンを使う</translation>
    </message>
    <message>
        <source>Where gpulab is on that machine</source>
        <translation>接続先でのgpulabのパス</translation>
    </message>
    <message>
        <source>Open the window, or a result, lesson, kernel or matrix in it</source>
        <translation>ウィンドウを開く（結果、レッスン、カーネル、行列も指定可）</translation>
    </message>
    <message>
        <source>Print or export a saved result</source>
        <translation>保存した結果を表示する、または書き出す</translation>
    </message>
    <message>
        <source>List the lessons, or write one as Markdown or as a PDF handout</source>
        <translation>レッスンを一覧表示する、またはMarkdownやPDFの配布資料に書き出す</translation>
    </message>
    <message>
        <source>Check this machine, and a lesson&apos;s live slides on it</source>
        <translation>このマシンと、レッスンの実演スライドの動作を診断する</translation>
    </message>
    <message>
        <source>Answer requests on standard input; this is what --via starts</source>
        <translation>標準入力からの要求に応答する（--via が起動するコマンド）</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>A sweep is drawn on the Scaling page, and a single run on the others.</source>
        <translation>スイープで使えるのは「スケーリング」ページだけで、このページはスイープ専用です。</translation>
    </message>
    <message>
        <source>No variant gave a right result, so there is no matrix to save.</source>
        <translation>正しい結果を出した実装がないため、保存できる行列がありません。</translation>
    </message>
    <message>
        <source>Lab report: %1</source>
        <translation>実験レポート：%1</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>GPUなし</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>No temperature was read with these results.</source>
        <translation>この結果には温度のデータがありません。</translation>
    </message>
    <message>
        <source>Where each figure came from</source>
        <translation>各数値の出所</translation>
    </message>
    <message>
        <source>Each variant is verified before it is timed. A time is the median of repeated runs, and none is estimated or scaled.</source>
        <translation>どの実装も、検証してから計測しています。時間は繰り返し実行した中央値で、推定や換算はしていません。</translation>
    </message>
    <message>
        <source>A trial kernel</source>
        <translation>カーネルの試験実行</translation>
    </message>
    <message>
        <source>It cannot be read. For an NVIDIA card that needs the driver&apos;s libnvidia-ml, which nvidia-smi uses too.</source>
        <translation>取得できません。NVIDIA GPUでは、nvidia-smi も使うドライバの libnvidia-ml が必要です。</translation>
    </message>
    <message>
        <source>Editor and exercises</source>
        <translation>エディタと演習</translation>
    </message>
    <message>
        <source>NVRTC compiled a kernel, and the simulator ran it.</source>
        <translation>NVRTCでカーネルをコンパイルし、シミュレータで実行できました。</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Japanese can be shown.</source>
        <translation>日本語を表示できます。</translation>
    </message>
    <message>
        <source>There is none for Japanese. Install the package fonts-noto-cjk.</source>
        <translation>日本語のフォントがありません。パッケージ fonts-noto-cjk をインストールしてください。</translation>
    </message>
    <message>
        <source>Slides run on</source>
        <translation>スライドの実行先</translation>
    </message>
    <message>
        <source>Every live slide shows its effect here</source>
        <translation>実演スライドはすべて、このマシンで想定どおりの結果になります</translation>
    </message>
    <message>
        <source>Slides that do not show their effect here: %1. On those, R shows the recording</source>
        <translation>このマシンで想定どおりにならないスライド：%1。Rキーで記録を表示できます</translation>
    </message>
    <message>
        <source>Displays</source>
        <translation>ディスプレイ</translation>
    </message>
    <message>
        <source>For notes beside the slides, extend the desktop to the projector instead of mirroring it.</source>
        <translation>スライドとは別の画面にノートを出すには、プロジェクタの表示を複製ではなく拡張にしてください。</translation>
    </message>
    <message>
        <source>Check this machine</source>
        <translation>このマシンを診断</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Check its slides</source>
        <translation>スライドを診断</translation>
    </message>
    <message>
        <source>Something here does not work; the recordings still do</source>
        <translation>動作しない項目がありますが、記録は使えます</translation>
    </message>
    <message>
        <source>Nothing is broken. Now check a lesson&apos;s slides</source>
        <translation>問題はありません。次はレッスンのスライドを診断しましょう</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>診断中…</translation>
    </message>
    <message>
        <source>Counts are from the simulator</source>
        <translation>回数はシミュレータによる値</translation>
    </message>
    <message>
        <source>The slide expects “%1”, but here that figure is %2.</source>
        <translation>スライドの想定は「%1」ですが、ここでの値は%2です。</translation>
    </message>
    <message>
        <source>This run does not give “%1”.</source>
        <translation>この実行では「%1」が得られません。</translation>
    </message>
    <message>
        <source>Your matrix</source>
        <translation>自分の行列</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Save the matrix…</source>
        <translation>行列を保存…</translation>
    </message>
    <message>
        <source>Type a row on each line, or paste cells from a spreadsheet. A file of numbers or a picture can be opened, or dropped here. The limit for cells is %1.</source>
        <translation>行列を1行ずつ入力するか、表計算ソフトから貼り付けてください。数値ファイルや画像を開くことも、ここにドロップすることもできます。要素数の上限は%1です。</translation>
    </message>
    <message>
        <source>Transpose it</source>
        <translation>転置する</translation>
    </message>
    <message>
        <source>Matrices and pictures</source>
        <translation>行列と画像</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>発表者ノート</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>次：答え</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次：%1</translation>
    </message>
    <message>
        <source>R shows the recording.</source>
        <translation>Rキーで記録を表示します。</translation>
    </message>
    <message>
        <source>Running… Esc stops it, and R shows the recording.</source>
        <translation>実行中… Escで停止、Rで記録を表示します。</translation>
    </message>
    <message>
        <source>Every time here is recorded on %1. R goes back.</source>
        <translation>時間はすべて%1での記録です。Rキーで戻ります。</translation>
    </message>
    <message>
        <source>PgDn next · P parameters · F5 run · N notes and keys · Esc leave</source>
        <translation>PgDn 次へ · P パラメータ · F5 実行 · N ノートとキー操作 · Esc 終了</translation>
    </message>
    <message>
        <source>PgDn goes back to the slide.</source>
        <translation>PgDnでスライドに戻ります。</translation>
    </message>
    <message>
        <source>Connect: %1</source>
        <translation>接続：%1</translation>
    </message>
    <message>
        <source>Add a remote GPU…</source>
        <translation>リモートGPUを追加…</translation>
    </message>
    <message>
        <source>Results, kernels, lessons and matrices</source>
        <translation>結果、カーネル、レッスン、行列</translation>
    </message>
    <message>
        <source>Running each slide…</source>
        <translation>各スライドを実行しています…</translation>
    </message>
    <message>
        <source>Edit %1 in any editor. The slides follow each time you save.</source>
        <translation>%1 を好きなエディタで編集してください。保存するたびにスライドに反映されます。</translation>
    </message>
    <message>
        <source>Export this page as a picture…</source>
        <translation>このページを画像に書き出す…</translation>
    </message>
    <message>
        <source>Export the temperature chart…</source>
        <translation>温度グラフを書き出す…</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>表をCSVに書き出す…</translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation>実験レポート（PDF）…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>レッスンに戻る</translation>
    </message>
    <message>
        <source>Back to the lab</source>
        <translation>実験に戻る</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>コピーを編集…</translation>
    </message>
    <message>
        <source>Handout as PDF…</source>
        <translation>配布資料（PDF）…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>発表モード</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>発表する画面</translation>
    </message>
    <message>
        <source>Remote GPU</source>
        <translation>リモートGPU</translation>
    </message>
    <message>
        <source>For example: %1 or %2</source>
        <translation>例：%1 または %2</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>GPU Lab&apos;s path there</source>
        <translation>接続先のGPU Labのパス</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>登録解除</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>ツアーを見る</translation>
    </message>
    <message>
        <source>This line must begin with one of these words and a colon: %1.</source>
        <translation>この行は、次のいずれかの語とコロンで始めてください：%1。</translation>
    </message>
    <message>
        <source>A slide can have “%1” only once. A heading starts the next slide.</source>
        <translation>「%1」は1枚のスライドに1つだけ書けます。次のスライドは見出しで始めます。</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>次の形で書いてください：%1</translation>
    </message>
    <message>
        <source>A line like this is missing: %1</source>
        <translation>次のような行が必要です：%1</translation>
    </message>
    <message>
        <source>What opens here is never closed with “%1”.</source>
        <translation>ここから始まる部分が「%1」で閉じられていません。</translation>
    </message>
    <message>
        <source>The Threads page shows the last variant, and “%1” has no threads to show.</source>
        <translation>「スレッド」ページは最後の実装を表示しますが、「%1」には表示できるスレッドがありません。</translation>
    </message>
    <message>
        <source>“%1” does not go with a kernel or an exercise, whose first line says what runs.</source>
        <translation>「%1」はカーネルや演習とは併用できません。実行する内容は、その1行目で決まります。</translation>
    </message>
    <message>
        <source>There is no figure “%1”. Choose from: %2.</source>
        <translation>「%1」という数値はありません。次から選んでください：%2</translation>
    </message>
    <message>
        <source>A figure comes from a run, so this slide needs a gpulab block.</source>
        <translation>数値は実行して得るため、このスライドには gpulab ブロックが必要です。</translation>
    </message>
    <message>
        <source>This slide&apos;s block has no “%1”. It has: %2.</source>
        <translation>このスライドのブロックに「%1」はありません。次から選んでください：%2</translation>
    </message>
    <message>
        <source>“%1” must be a picture in or below the lesson&apos;s folder.</source>
        <translation>「%1」には、レッスンのフォルダかそのサブフォルダにある画像を指定してください。</translation>
    </message>
    <message>
        <source>The limit for slides in a lesson is %1.</source>
        <translation>1つのレッスンのスライドは%1枚までです。</translation>
    </message>
    <message>
        <source>A lesson file can be at most %1.</source>
        <translation>レッスンファイルの上限は%1です。</translation>
    </message>
    <message>
        <source>The limit for rows in a matrix is %1. Use a part of it.</source>
        <translation>行列の行数の上限は%1です。一部だけを使ってください。</translation>
    </message>
    <message>
        <source>The limit for columns in a matrix is %1. Use a part of it.</source>
        <translation>行列の列数の上限は%1です。一部だけを使ってください。</translation>
    </message>
    <message>
        <source>The limit for cells in a matrix is %1. At a width of %2, the limit for rows is %3. Use a part of it.</source>
        <translation>行列の要素数の上限は%1で、幅が%2なら%3行までです。一部だけを使ってください。</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2. Put each row on a line of its own.</source>
        <translation>%1行目が%2を超えています。行列の1行ごとに改行してください。</translation>
    </message>
    <message>
        <source>A matrix file can be at most %1. Use a part of it.</source>
        <translation>行列ファイルの上限は%1です。一部だけを使ってください。</translation>
    </message>
    <message>
        <source>Row %1, column %2:</source>
        <translation>%1行%2列：</translation>
    </message>
    <message>
        <source>Row %1 (line %2 of the file), column %3:</source>
        <translation>%1行%3列（ファイルの%2行目）：</translation>
    </message>
    <message>
        <source>the cell is empty. Put a number in it, such as 0.</source>
        <translation>要素が空です。0などの数値を入れてください。</translation>
    </message>
    <message>
        <source>this row has a length of %1, but row 1 has %2. Make all rows equally long.</source>
        <translation>この行の要素は%1個ですが、1行目は%2個です。すべての行の長さをそろえてください。</translation>
    </message>
    <message>
        <source>“%1” and the earlier “%2” have different decimal marks. Use either points or commas throughout.</source>
        <translation>「%1」は、前の「%2」と小数点の記号が違います。ピリオドかコンマに統一してください。</translation>
    </message>
    <message>
        <source>“%1” could be a decimal or a whole number. For a decimal, write %2. For whole numbers, remove the thousands separators.</source>
        <translation>「%1」は小数とも整数とも読めます。小数なら%2と書き、整数なら桁区切りを除いてください。</translation>
    </message>
    <message>
        <source>“%1” could be one number or two. Add the first line “sep=;” for one, or “sep=,” for two.</source>
        <translation>「%1」は1つの数とも2つの数とも読めます。1つなら「sep=;」、2つなら「sep=,」という行を先頭に加えてください。</translation>
    </message>
    <message>
        <source>the no-break spaces in “%1” could separate thousands or columns. Remove them, or put semicolons between the columns.</source>
        <translation>「%1」のノーブレークスペースは、桁区切りとも列の区切りとも読めます。削除するか、列をセミコロンで区切ってください。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Correct it.</source>
        <translation>「%1」は数値ではありません。修正してください。</translation>
    </message>
    <message>
        <source>If the commas are part of the numbers, use semicolons between or after them.</source>
        <translation>コンマが数値の一部なら、数値の間か後ろにセミコロンを置いてください。</translation>
    </message>
    <message>
        <source>If this line is a title, begin it with #.</source>
        <translation>この行が見出しなら、先頭に # を付けてください。</translation>
    </message>
    <message>
        <source>This is not a text file. In your spreadsheet, save it as CSV.</source>
        <translation>テキストファイルではありません。表計算ソフトでCSVとして保存してください。</translation>
    </message>
    <message>
        <source>No row of numbers was found. Write each row on a line, such as: 1 2 3</source>
        <translation>数値の行が見つかりません。次のように1行ずつ書いてください：1 2 3</translation>
    </message>
    <message>
        <source>The name must end in one of these: %1.</source>
        <translation>ファイル名の末尾は次のいずれかにしてください：%1。</translation>
    </message>
    <message>
        <source>A matrix of your own goes with the transpose, not with “%1”.</source>
        <translation>自分の行列を使えるのは転置だけで、「%1」では使えません。</translation>
    </message>
    <message>
        <source>Your matrix is not loaded. Open it on the Data page, or name its file with --input.</source>
        <translation>自分の行列が読み込まれていません。「データ」ページで開くか、--input でファイルを指定してください。</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. Choose from: %2, or name a Markdown file.</source>
        <translation>「%1」というレッスンはありません。%2から選ぶか、Markdownファイルを指定してください。</translation>
    </message>
    <message>
        <source>CUDA reported %1 in %2. GPU Lab carries on in a new process; if it happens again, check the card with nvidia-smi.</source>
        <translation>CUDAが%2で%1を報告しました。GPU Labは新しいプロセスで続行します。再発する場合は nvidia-smi でGPUを確認してください。</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>接続切れ</translation>
    </message>
    <message>
        <source>“%1” could not be started on this machine. Check the command.</source>
        <translation>このマシンで「%1」を起動できませんでした。コマンドを確認してください。</translation>
    </message>
    <message>
        <source>GPU Lab was not found at the far end. Install it there, or give its path.</source>
        <translation>接続先にGPU Labが見つかりません。インストールするか、パスを指定してください。</translation>
    </message>
    <message>
        <source>Give a command such as “ssh gpu1”, with every quotation mark closed, and the program&apos;s name or path.</source>
        <translation>「ssh gpu1」のようなコマンドと、プログラム名を指定してください。引用符はすべて閉じてください。</translation>
    </message>
    <message>
        <source>What the far end sent is not what GPU Lab sends. The command must pass on input and output unchanged.</source>
        <translation>接続先からGPU Labのものではないデータが届きました。入出力をそのまま中継するコマンドが必要です。</translation>
    </message>
    <message>
        <source>The connection was closed.</source>
        <translation>接続を終了しました。</translation>
    </message>
    <message>
        <source>%1 stopped answering. Finished results are kept, and the next run connects again.</source>
        <translation>%1が応答しなくなりました。完了した結果は残り、次の実行時に再接続します。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. Finished results are kept, and the next run connects again.</source>
        <translation>%1との接続が切れました。完了した結果は残り、次の実行時に再接続します。</translation>
    </message>
    <message>
        <source>Waiting for “%1”…</source>
        <translation>「%1」の応答を待っています…</translation>
    </message>
    <message>
        <source>The heat test ended early, because the GPU or the connection to it failed.</source>
        <translation>GPUまたは接続に障害が起きたため、発熱テストは途中で終了しました。</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>The heat test ran out of memory. Choose a smaller size.</source>
        <translation>メモリが足りず、発熱テストを中止しました。サイズを小さくしてください。</translation>
    </message>
    <message>
        <source>The memory ceiling was measured with a copy; only reading, only writing or a warm cache can beat it.</source>
        <translation>メモリ帯域幅の上限はコピーで計測した値です。読み込みだけ、または書き込みだけの処理や、データがキャッシュに載っている場合は、これを上回ることがあります。</translation>
    </message>
    <message>
        <source>The GPU is %1× faster than the best CPU code, with or without the copies</source>
        <translation>GPUは転送の有無にかかわらず、最速のCPUコードの%1倍の速さです</translation>
    </message>
    <message>
        <source>Give the compiler these options too</source>
        <translation>コンパイラにこのオプションも渡す</translation>
    </message>
    <message>
        <source>Give these arguments to each program that is checked</source>
        <translation>検査する各プログラムにこの引数を渡す</translation>
    </message>
    <message>
        <source>Give this standard input to each program that is checked</source>
        <translation>検査する各プログラムの標準入力にする</translation>
    </message>
    <message>
        <source>Check programs unconfined, with all your rights</source>
        <translation>プログラムを隔離せず、現在のユーザー権限で検査する</translation>
    </message>
    <message>
        <source>Stand in for nvcc; what it builds runs on the simulator</source>
        <translation>nvccの代わりに、シミュレータで動くプログラムをビルドする</translation>
    </message>
    <message>
        <source>Find the faults of kernels and programs in the simulator</source>
        <translation>カーネルやプログラムの誤りをシミュレータで見つける</translation>
    </message>
    <message>
        <source>Another version of GPU Lab built this program. Build it again.</source>
        <translation>このプログラムは別のバージョンのGPU Labでビルドされています。ビルドし直してください。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>What the program reads from its standard input</source>
        <translation>プログラムが標準入力から読む内容</translation>
    </message>
    <message>
        <source>What the program prints</source>
        <translation>プログラムの出力</translation>
    </message>
    <message>
        <source>Running on the simulator…</source>
        <translation>シミュレータで実行中…</translation>
    </message>
    <message>
        <source>Press Run to build this program and run it on the simulator</source>
        <translation>「実行」を押すと、このプログラムをビルドしてシミュレータで動かします</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止しました</translation>
    </message>
    <message>
        <source>%1 waits at this barrier, but %2 goes round it. Move __syncthreads() out of the condition or loop that only some threads of the block enter.</source>
        <translation>%1はこのバリアで待っていますが、%2はここを通らずに先へ進んでいます。ブロックの一部のスレッドしか入らない条件文やループの外に__syncthreads()を出してください。</translation>
    </message>
    <message>
        <source>%1 is lane %2 of its warp, and its own mask %3 leaves it out. Every lane that makes the call must be in the mask.</source>
        <translation>%1はワープのレーン%2ですが、自分が渡したマスク%3に含まれていません。呼び出しを行うレーンはすべてマスクに含める必要があります。</translation>
    </message>
    <message>
        <source>No barrier works between blocks: write the results to a second buffer, and leave the one that is read unchanged until the kernel ends. If all update one value, use an atomic.</source>
        <translation>ブロック間ではバリアが使えません。結果は別のバッファに書き、読み込む側のバッファはカーネルが終わるまで変更しないでください。全員が1つの値を更新するなら、アトミック演算を使います。</translation>
    </message>
    <message>
        <source>Give each thread its own element, or use an atomic such as atomicAdd.</source>
        <translation>スレッドごとに別の要素を割り当てるか、atomicAddなどのアトミック演算を使ってください。</translation>
    </message>
    <message>
        <source>Both are in one warp, whose lanes need not run in step: read into a variable, call __syncwarp(), write, and call __syncwarp() again.</source>
        <translation>どちらも同じワープのスレッドですが、レーンが同期して実行される保証はありません。変数に読み込み、__syncwarp()を呼び、書き込んでから、もう一度__syncwarp()を呼んでください。</translation>
    </message>
    <message>
        <source>Its size, %1, counts elements where bytes are needed: allocate and copy n * sizeof(%2).</source>
        <translation>サイズの%1は、バイト数ではなく要素数になっています。確保と転送にはn * sizeof(%2)を使ってください。</translation>
    </message>
    <message>
        <source>Failed call</source>
        <translation>呼び出しの失敗</translation>
    </message>
    <message>
        <source>Host pointer in a kernel</source>
        <translation>カーネル内のホストポインタ</translation>
    </message>
    <message>
        <source>Device pointer on the host</source>
        <translation>ホスト上のデバイスポインタ</translation>
    </message>
    <message>
        <source>Use after free</source>
        <translation>解放後の使用</translation>
    </message>
    <message>
        <source>Missing synchronization</source>
        <translation>同期漏れ</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>異常終了</translation>
    </message>
    <message>
        <source>Limit reached</source>
        <translation>上限に到達</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>補足</translation>
    </message>
    <message>
        <source>%1 fails with %2.</source>
        <translation>%1は%2で失敗します。</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>カーネルの起動</translation>
    </message>
    <message>
        <source>It asks for %1 bytes, more than the GPU has. Is the size negative, or not yet set?</source>
        <translation>要求は%1バイトで、GPUのメモリを超えています。サイズが負の値や未設定になっていませんか？</translation>
    </message>
    <message>
        <source>The direction is %1, but the pointers call for %2. The destination comes first.</source>
        <translation>転送方向に%1が指定されていますが、ポインタの順序からすると%2のはずです。第1引数が転送先です。</translation>
    </message>
    <message>
        <source>The pointer “%1” is null. Allocate its memory first.</source>
        <translation>ポインタ「%1」がヌルです。先にメモリを確保してください。</translation>
    </message>
    <message>
        <source>The pointer “%1” does not point into device memory. Pass the pointer that cudaMalloc gave, without &amp;.</source>
        <translation>ポインタ「%1」はデバイスメモリを指していません。cudaMallocで得たポインタを、&amp;を付けずに渡してください。</translation>
    </message>
    <message>
        <source>It needs %1 bytes of “%2”, which has %3 from there on. Sizes are in bytes: n * sizeof(type).</source>
        <translation>「%2」のうち%1バイトが必要ですが、その位置からは%3バイトしかありません。サイズはバイト数（n * sizeof(型)）で指定します。</translation>
    </message>
    <message>
        <source>The width of a row, %1, is more than the pitch, %2. Both are in bytes.</source>
        <translation>行の幅%1がピッチ%2を超えています。どちらもバイト単位です。</translation>
    </message>
    <message>
        <source>It needs the __device__ or __constant__ variable itself: its name, without &amp; and without quotation marks.</source>
        <translation>__device__または__constant__変数そのものが必要です。&amp;や引用符を付けず、名前だけを書いてください。</translation>
    </message>
    <message>
        <source>This memory must be released with %1.</source>
        <translation>このメモリは%1で解放する必要があります。</translation>
    </message>
    <message>
        <source>The pointer is not one that an allocation returned.</source>
        <translation>このポインタは、メモリの確保で返されたものではありません。</translation>
    </message>
    <message>
        <source>The memory is freed a second time.</source>
        <translation>メモリを二重に解放しています。</translation>
    </message>
    <message>
        <source>There is no device %1. The simulator is one GPU, number 0.</source>
        <translation>デバイス%1はありません。シミュレータのGPUは0番の1台だけです。</translation>
    </message>
    <message>
        <source>The argument “%1” was never created, or has been destroyed.</source>
        <translation>引数「%1」は作成されていないか、すでに破棄されています。</translation>
    </message>
    <message>
        <source>Both events must be created with timing, and recorded with cudaEventRecord.</source>
        <translation>どちらのイベントも計時を有効にして作成し、cudaEventRecordで記録しておく必要があります。</translation>
    </message>
    <message>
        <source>It works only on memory from %1.</source>
        <translation>使えるのは%1で得たメモリだけです。</translation>
    </message>
    <message>
        <source>The value of “%1” is not allowed.</source>
        <translation>「%1」にこの値は使えません。</translation>
    </message>
    <message>
        <source>%1 uses the address %2, which is in the host&apos;s memory.</source>
        <translation>%1が、ホストのメモリにあるアドレス%2を使っています。</translation>
    </message>
    <message>
        <source>It came in the argument “%1”.</source>
        <translation>このアドレスは引数「%1」で渡されました。</translation>
    </message>
    <message>
        <source>It came inside a struct or an array, whose copy still points at the host.</source>
        <translation>このアドレスは構造体や配列の一部として渡されました。それをGPUに転送しても、中のポインタはホストを指したままです。</translation>
    </message>
    <message>
        <source>Give the kernel memory from cudaMalloc or cudaMallocManaged.</source>
        <translation>カーネルにはcudaMallocかcudaMallocManagedで確保したメモリを渡してください。</translation>
    </message>
    <message>
        <source>Host code uses %1, which is in device memory. Copy it with cudaMemcpy, or allocate it with cudaMallocManaged.</source>
        <translation>ホストコードが、デバイスメモリにある%1を使っています。cudaMemcpyで転送するか、cudaMallocManagedで確保してください。</translation>
    </message>
    <message>
        <source>%1 uses %2 after it was freed. Free it after its last use.</source>
        <translation>%1が、解放済みの%2を使っています。解放は最後に使った後で行ってください。</translation>
    </message>
    <message>
        <source>This line uses %1 after it was freed. Free it after its last use.</source>
        <translation>この行は、解放済みの%1を使っています。解放は最後に使った後で行ってください。</translation>
    </message>
    <message>
        <source>Host code uses %1, outside the array.</source>
        <translation>ホストコードが、配列の外にある%1を使っています。</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes of the host&apos;s “%3”, which has %4 from there on. Make the sizes of the array and the copy agree.</source>
        <translation>%1にはホストの「%3」が%2バイト必要ですが、その位置からは%4バイトしかありません。配列と転送のサイズを合わせてください。</translation>
    </message>
    <message>
        <source>%1 uses %2, and so does %3 from line %4, in another stream. One of them writes, and either may come first. Put both in one stream, or join the streams with cudaEventRecord and cudaStreamWaitEvent.</source>
        <translation>%1が使う%2を、別のストリームにある%4行目の%3も使っています。少なくとも一方は書き込みで、どちらが先に実行されるかは保証されません。同じストリームに入れるか、cudaEventRecordとcudaStreamWaitEventでストリーム間の順序を決めてください。</translation>
    </message>
    <message>
        <source>Host code reads the copy of %1 from line %2, but nothing had been written there. Does a kernel write every element?</source>
        <translation>ホストコードが、%2行目で転送した%1を読んでいますが、そこには何も書き込まれていませんでした。カーネルはすべての要素に書き込んでいますか？</translation>
    </message>
    <message>
        <source>Host code uses %1 while %2 from line %3 may still be at work on it. Wait first, with cudaDeviceSynchronize() or cudaStreamSynchronize().</source>
        <translation>%3行目の%2がまだ処理中かもしれない%1を、ホストコードが使っています。先にcudaDeviceSynchronize()かcudaStreamSynchronize()で待ってください。</translation>
    </message>
    <message>
        <source>The program ends without waiting for %1, so what it printed is lost. Call cudaDeviceSynchronize() before the end.</source>
        <translation>プログラムが%1を待たずに終了するため、その出力は失われます。終了の前にcudaDeviceSynchronize()を呼んでください。</translation>
    </message>
    <message>
        <source>The program was stopped at its limit of %1 s. Does the loop end?</source>
        <translation>制限時間の%1秒に達したため、プログラムを停止しました。無限ループになっていませんか？</translation>
    </message>
    <message>
        <source>The program was stopped at its limit of %1 of memory.</source>
        <translation>メモリの上限（%1）に達したため、プログラムを停止しました。</translation>
    </message>
    <message>
        <source>The program was stopped at its limit of %1 of output.</source>
        <translation>出力の上限（%1）に達したため、プログラムを停止しました。</translation>
    </message>
    <message>
        <source>The host code overflowed its stack. Allocate large arrays with new or malloc, and check that recursion ends.</source>
        <translation>ホストコードのスタックがあふれました。大きな配列はnewかmallocで確保し、再帰が終わることを確認してください。</translation>
    </message>
    <message>
        <source>The host code used a null pointer, and crashed.</source>
        <translation>ホストコードがヌルポインタを使い、異常終了しました。</translation>
    </message>
    <message>
        <source>The host code crashed (%1).</source>
        <translation>ホストコードが異常終了しました（%1）。</translation>
    </message>
    <message>
        <source>The memory that this line allocates (%1) is never freed. Call %2 when it is no longer needed.</source>
        <translation>この行で確保したメモリ（%1）が解放されていません。不要になったら%2を呼んでください。</translation>
    </message>
    <message>
        <source>cudaMemset sets bytes, so each element of “%1” becomes %2 and not %3. Fill it in a kernel, or copy the values from the host.</source>
        <translation>cudaMemsetはバイト単位で書き込むため、「%1」の各要素は%3ではなく%2になります。カーネルで埋めるか、ホストから値を転送してください。</translation>
    </message>
    <message>
        <source>“%1” and “%2” are two names for the same extern __shared__ memory. Declare one, and let a pointer into it mark where the second part starts.</source>
        <translation>「%1」と「%2」は、同じextern __shared__メモリの別名です。宣言は1つにし、2つ目の領域の先頭はその中を指すポインタで表してください。</translation>
    </message>
    <message>
        <source>This copy overwrites a kernel&apos;s results in “%1” before anyone has read them. To fetch them, put the host&apos;s pointer first and use cudaMemcpyDeviceToHost.</source>
        <translation>この転送は、「%1」にあるカーネルの結果を、読まれる前に上書きします。結果を取り出すには、ホストのポインタを先に書き、cudaMemcpyDeviceToHostを使ってください。</translation>
    </message>
    <message>
        <source>This printf has fewer arguments than its format asks for.</source>
        <translation>このprintfは、書式指定に対して引数が足りません。</translation>
    </message>
    <message>
        <source>This time is the simulator&apos;s, and says nothing of a GPU&apos;s. Compare the counts, or run the program on a GPU.</source>
        <translation>この時間はシミュレータのもので、GPUでの時間とは無関係です。アクセス回数などのカウントを比べるか、GPUで実行してください。</translation>
    </message>
    <message>
        <source>Today&apos;s CUDA on Linux has no %1, so GPU Lab stands in for it. Write %2 instead.</source>
        <translation>現在のLinux版CUDAには%1がないため、GPU Labが代わりの定義を補いました。今は%2を使います。</translation>
    </message>
    <message>
        <source>Today&apos;s CUDA gives %1 other arguments, so GPU Lab stands in for the old form. Write %2 instead.</source>
        <translation>現在のCUDAでは%1の引数が変わったため、GPU Labが古い形を補いました。今は%2と書きます。</translation>
    </message>
    <message>
        <source>Today&apos;s CUDA on Linux has no %1, so GPU Lab stands in for it. It can be left out.</source>
        <translation>現在のLinux版CUDAには%1がないため、GPU Labが代わりの定義を補いました。この行は省けます。</translation>
    </message>
    <message>
        <source>The simulator does not have %1, so the call fails. The program may still be right on a GPU.</source>
        <translation>シミュレータには%1がないため、この呼び出しは失敗します。GPUでは正しく動く可能性があります。</translation>
    </message>
    <message>
        <source>The memory was allocated on line %1.</source>
        <translation>このメモリは%1行目で確保されました。</translation>
    </message>
    <message>
        <source>It was freed on line %1.</source>
        <translation>解放されたのは%1行目です。</translation>
    </message>
    <message>
        <source>The kernel was launched on line %1.</source>
        <translation>カーネルは%1行目で起動されました。</translation>
    </message>
    <message>
        <source>The compiler option “%1” is not allowed here. A program of your own can have it with gpulab exec.</source>
        <translation>ここではコンパイラオプション「%1」を使えません。自分のプログラムなら、gpulab execで指定できます。</translation>
    </message>
    <message>
        <source>A program&apos;s source or input can be at most %1.</source>
        <translation>プログラムのソースや入力は%1までです。</translation>
    </message>
    <message>
        <source>A whole program needs g++, which was not found. Install it, for example with: sudo apt install g++. Kernels without main() work without it.</source>
        <translation>プログラム全体の実行に必要なg++が見つかりません。sudo apt install g++ などでインストールしてください。main()のないカーネルはg++なしで動きます。</translation>
    </message>
    <message>
        <source>This system cannot confine a program: that needs Landlock, from Linux 5.13. If you trust the code, use gpulab check --no-sandbox.</source>
        <translation>このシステムではプログラムを隔離できません。Linux 5.13以降のLandlockが必要です。コードを信頼できる場合は、gpulab check --no-sandboxを使ってください。</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2).</source>
        <translation>%1を起動できません（%2）。</translation>
    </message>
    <message>
        <source>The system refused more main memory.</source>
        <translation>システムがメインメモリの追加確保を拒否しました。</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>プログラムをコンパイルできません。</translation>
    </message>
    <message>
        <source>The program was stopped before its end.</source>
        <translation>プログラムは途中で停止されました。</translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation>プログラムは終了ステータス%1で終わりました。</translation>
    </message>
    <message>
        <source>The program ran to its end, with faults.</source>
        <translation>プログラムは最後まで動きましたが、誤りがあります。</translation>
    </message>
    <message>
        <source>The program ran to its end, and launched no kernel.</source>
        <translation>プログラムは最後まで動きましたが、カーネルを起動していません。</translation>
    </message>
    <message>
        <source>The program ran to its end, and the simulator found no fault.</source>
        <translation>プログラムは最後まで動き、シミュレータで誤りは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Check chosen blocks of a large launch, or every block</source>
        <translation>ブロック数が多いとき、一部だけを検査するか、すべてを検査するか</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>シミュレータ</translation>
    </message>
    <message>
        <source>%1 could not be run. Install it to have this ratio.</source>
        <translation>%1を実行できませんでした。この比を得るにはインストールしてください。</translation>
    </message>
    <message>
        <source>Time our best kernels and the simulator beside their peers</source>
        <translation>最速のカーネルとシミュレータを、比較対象と並べて計測する</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>残り約%1秒</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>残り約%1分</translation>
    </message>
    <message>
        <source>About %1 h left</source>
        <translation>残り約%1時間</translation>
    </message>
    <message>
        <source>Blocks with every check, out of %1: %2.</source>
        <translation>全%1ブロックのうち、全項目を検査したのはブロック%2です。</translation>
    </message>
    <message>
        <source>Blocks whose first part had every check, out of %1: %2.</source>
        <translation>全%1ブロックのうち、途中まで全項目を検査したのはブロック%2です。</translation>
    </message>
    <message>
        <source>Blocks with every check, out of %1: %2, and the first part of %3.</source>
        <translation>全%1ブロックのうち、全項目を検査したのはブロック%2です。ブロック%3は途中まで検査しました。</translation>
    </message>
    <message>
        <source>Blocks with every check, over all launches: %1 out of %2.</source>
        <translation>全項目を検査したブロックは、すべての起動を合わせて%2個中%1個です。</translation>
    </message>
    <message>
        <source>Races, undefined values and counts are for those blocks alone; bounds and the answer are for all. To check every block, give --check all.</source>
        <translation>データ競合・不定値・カウントはそれらのブロックだけが対象で、範囲外アクセスと答えは全ブロックで検査しています。全ブロックを検査するには --check all を指定してください。</translation>
    </message>
    <message>
        <source>All blocks of a cooperative launch must be on the GPU at once. There are %1, and room for %2. Ask cudaOccupancyMaxActiveBlocksPerMultiprocessor.</source>
        <translation>協調起動（cooperative launch）では、全ブロックが同時にGPUに載る必要があります。ブロックは%1個ありますが、載るのは%2個です。cudaOccupancyMaxActiveBlocksPerMultiprocessorで調べてください。</translation>
    </message>
    <message>
        <source>%1 uses a texture or surface object that was never created, or has been destroyed.</source>
        <translation>%1が、作成されていないか、すでに破棄されたテクスチャまたはサーフェスのオブジェクトを使っています。</translation>
    </message>
    <message>
        <source>Each block ends, but all %1 together need more steps than the limit (%2). Is the grid larger than the work needs?</source>
        <translation>どのブロックも終了しますが、%1個を合わせるとステップ数の上限（%2）を超えます。グリッドが必要以上に大きくありませんか？</translation>
    </message>
    <message>
        <source>This cannot be done while a stream is being captured into a graph. Do it before cudaStreamBeginCapture, or give an Async call the captured stream.</source>
        <translation>ストリームをグラフにキャプチャしている間は、この操作はできません。cudaStreamBeginCaptureの前に行うか、Async版の呼び出しにキャプチャ中のストリームを渡してください。</translation>
    </message>
    <message>
        <source>Another stream has captured work that this one does not wait for. Record an event there, and wait for it here.</source>
        <translation>別のストリームでキャプチャされた処理を、このストリームが待っていません。そちらでイベントを記録し、こちらでそれを待ってください。</translation>
    </message>
    <message>
        <source>The leading dimension of “%1” is %2, less than its number of rows, %3. cuBLAS stores a matrix column by column.</source>
        <translation>「%1」のリーディングディメンションは%2で、行数の%3より小さくなっています。cuBLASは行列を列優先で格納します。</translation>
    </message>
    <message>
        <source>%1 reads %2, where no defined value has been written.</source>
        <translation>%1が%2を読みますが、そこには確定した値が書き込まれていません。</translation>
    </message>
    <message>
        <source>The simulator runs neither the library steps nor Hopper&apos;s own instructions. Choose a GPU or the recordings as the device.</source>
        <translation>シミュレータでは、ライブラリを使う実装とHopper専用の命令は実行できません。デバイスにGPUか記録を選んでください。</translation>
    </message>
    <message>
        <source>Check every block</source>
        <translation>全ブロックを検査</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>blocks</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The program ran to its end with no fault found, but only chosen blocks had every check.</source>
        <translation>プログラムは最後まで実行され、誤りは見つかりませんでした。ただし、全項目を検査したのは一部のブロックだけです。</translation>
    </message>
    <message>
        <source>Blocks counted</source>
        <translation>集計ブロック</translation>
    </message>
    <message>
        <source>Print each thread&apos;s variables whenever it comes to this line</source>
        <translation>各スレッドがこの行に来るたびに、その変数を表示する</translation>
    </message>
    <message>
        <source>--watch stops after %1 records.</source>
        <translation>--watch は%1件で打ち切られます。</translation>
    </message>
    <message>
        <source>No thread came to a watched line. Choose a statement in a kernel or a device function.</source>
        <translation>監視している行に来たスレッドはありません。カーネルかデバイス関数の中の文を選んでください。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>不定</translation>
    </message>
    <message>
        <source>Press Step this many times before the picture is taken</source>
        <translation>画像を保存する前に「ステップ」をこの回数だけ押す</translation>
    </message>
    <message>
        <source>Lay this saved run beside the other</source>
        <translation>この保存済みの実行結果を並べて表示する</translation>
    </message>
    <message>
        <source>Write a saved run&apos;s timeline for Perfetto</source>
        <translation>保存済みの実行結果のタイムラインをPerfetto用に書き出す</translation>
    </message>
    <message>
        <source>Build a CUDA program and run it on the simulator or a GPU; its arguments follow --</source>
        <translation>CUDAプログラムをビルドし、シミュレータかGPUで実行する。引数は -- の後に書く</translation>
    </message>
    <message>
        <source>Click to go to its writer. Scroll to zoom.</source>
        <translation>クリックで書き込んだスレッドへ移動、スクロールで拡大縮小します。</translation>
    </message>
    <message>
        <source>Click to open block %1</source>
        <translation>クリックでブロック%1を開きます</translation>
    </message>
    <message>
        <source>Thread %1 of block %2</source>
        <translation>ブロック%2のスレッド%1</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>global</source>
        <translation>グローバル</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>ブロック%1</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>ストリーム%1</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>host code</source>
        <translation>ホストコード</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Other: %1</source>
        <translation>比較：%1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>The times are CUPTI&apos;s, from one run. Tracing makes each CUDA call a little longer.</source>
        <translation>時間は1回の実行をCUPTIで計測したものです。トレースにより、各CUDA呼び出しは少し長くなります。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>カウント</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>The text in the editor is not saved. Save it first?</source>
        <translation>エディタの内容が保存されていません。先に保存しますか？</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>自分のプログラム</translation>
    </message>
    <message>
        <source>Write a condition such as i &gt;= n &amp;&amp; threadIdx.x == 0. Until then, this breakpoint is passed by.</source>
        <translation>i &gt;= n &amp;&amp; threadIdx.x == 0 のような条件を書いてください。それまで、このブレークポイントでは止まりません。</translation>
    </message>
    <message>
        <source>There is no variable “%1” on this line.</source>
        <translation>この行に変数「%1」はありません。</translation>
    </message>
    <message>
        <source>Stop on line %1 if</source>
        <translation>%1行目で止まる条件</translation>
    </message>
    <message>
        <source>always</source>
        <translation>常に</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>フォルダを開く…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>To the next breakpoint or finding (F8). Click beside a line, or press Ctrl+B, to set a breakpoint.</source>
        <translation>次のブレークポイントか誤りまで進みます（F8）。行の横をクリックするかCtrl+Bを押すと、ブレークポイントを置けます。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>ソースファイル</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>This run has no times</source>
        <translation>この実行には計測時間がありません</translation>
    </message>
    <message>
        <source>A saved run does not hold its threads</source>
        <translation>保存済みの実行結果にスレッドの記録は含まれません</translation>
    </message>
    <message>
        <source>No thread got as far as its first line</source>
        <translation>最初の行に達したスレッドはありません</translation>
    </message>
    <message>
        <source>Every thread will show here</source>
        <translation>すべてのスレッドがここに表示されます</translation>
    </message>
    <message>
        <source>After a run in the simulator, Step and Back move a line at a time. Click beside a line to set a breakpoint, and Continue goes there.</source>
        <translation>シミュレータで実行した後、「ステップ」と「戻る」で1行ずつ移動できます。行の横をクリックしてブレークポイントを置くと、「続行」でそこまで進みます。</translation>
    </message>
    <message>
        <source>Run again, and keep that launch</source>
        <translation>この起動を保持して再実行</translation>
    </message>
    <message>
        <source>Run it in the simulator, to see its threads</source>
        <translation>シミュレータで実行してスレッドを見る</translation>
    </message>
    <message>
        <source>Saved runs (*.json)</source>
        <translation>保存済みの実行 (*.json)</translation>
    </message>
    <message>
        <source>Save this run…</source>
        <translation>この実行を保存…</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>保存済みの実行を開く…</translation>
    </message>
    <message>
        <source>Lay a saved run beside it…</source>
        <translation>保存済みの実行と並べる…</translation>
    </message>
    <message>
        <source>Lay the run before beside it</source>
        <translation>前回の実行と並べる</translation>
    </message>
    <message>
        <source>the run before</source>
        <translation>前回の実行</translation>
    </message>
    <message>
        <source>Show it alone</source>
        <translation>単独で表示</translation>
    </message>
    <message>
        <source>Trace for Perfetto…</source>
        <translation>Perfetto用のトレース…</translation>
    </message>
    <message>
        <source>GPU now: %1</source>
        <translation>現在のGPU：%1</translation>
    </message>
    <message>
        <source>the first %1, in order</source>
        <translation>最初の%1件を順に表示</translation>
    </message>
    <message>
        <source>in order; on a GPU, to scale and with the temperature</source>
        <translation>順序のみ。GPUでは実時間と温度も表示</translation>
    </message>
    <message>
        <source>to scale, without the start of CUDA; scroll to zoom</source>
        <translation>実時間（CUDAの初期化を除く）。スクロールで拡大</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>この実行</translation>
    </message>
    <message>
        <source>Running on the GPU…</source>
        <translation>GPUで実行中…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイル中…</translation>
    </message>
    <message>
        <source>Press Run to build this program and time it on the GPU</source>
        <translation>「実行」を押すと、このプログラムをビルドしてGPUで計測します</translation>
    </message>
    <message>
        <source>It goes wrong on the GPU, at the size chosen under Experiments</source>
        <translation>「実験」で選んだサイズでは、GPU上で正しく動きません</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>Rows of</source>
        <translation>行の長さ</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Go to the costliest</source>
        <translation>コスト最大の箇所へ</translation>
    </message>
    <message>
        <source>Optimised, on average: %1</source>
        <translation>最適化後の平均：%1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Any of 0 to %1, counted with x running fastest</source>
        <translation>0から%1まで。x方向から順に数えます</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Memory cost</source>
        <translation>メモリのコスト</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>コールスタック</translation>
    </message>
    <message>
        <source>Memory cost in block %1, on line %2</source>
        <translation>ブロック%1、%2行目のメモリのコスト</translation>
    </message>
    <message>
        <source>Variables in block %1, after line %2</source>
        <translation>ブロック%1の変数（%2行目の実行後）</translation>
    </message>
    <message>
        <source>Searching… Esc stops it</source>
        <translation>検索中… Escで中止します</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>再実行中…</translation>
    </message>
    <message>
        <source>The memory of launch %1 was not kept, since the launches before it took all the room.</source>
        <translation>それまでの起動で保存領域を使い切ったため、%1回目の起動のメモリ内容は残っていません。</translation>
    </message>
    <message>
        <source>This block is replayed alone, so the arrays lack what earlier blocks wrote.</source>
        <translation>このブロックは単独で再実行しているため、前のブロックの書き込みは配列に反映されていません。</translation>
    </message>
    <message>
        <source>Click a thread to follow it, or an element to go to its writer.</source>
        <translation>スレッドをクリックすると追跡し、要素をクリックすると書き込んだスレッドへ移動します。</translation>
    </message>
    <message>
        <source>On the GPU, %1 returned %2. The simulator can find the cause, which may lie in an earlier kernel.</source>
        <translation>GPU上で%1が%2を返しました。原因はそれより前のカーネルにあるかもしれません。シミュレータで調べられます。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s CUPTI did not start, so the program ran without a timeline: %1</source>
        <translation>NVIDIAのCUPTIを開始できなかったため、タイムラインなしで実行しました：%1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s CUPTI was not found, so the program ran without a timeline. Install it with the CUDA toolkit, or name its folder in GPULAB_CUPTI.</source>
        <translation>NVIDIAのCUPTIが見つからないため、タイムラインなしで実行しました。CUDA Toolkitと一緒にインストールするか、GPULAB_CUPTIでフォルダを指定してください。</translation>
    </message>
    <message>
        <source>This run has no times. Run the program on a CUDA device.</source>
        <translation>この実行には計測時間がありません。プログラムをCUDAデバイスで実行してください。</translation>
    </message>
    <message>
        <source>No source file in this folder has a main().</source>
        <translation>このフォルダには、main()を含むソースファイルがありません。</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 is kernels</source>
        <translation>%1はカーネルの実行</translation>
    </message>
    <message>
        <source>%1 is copying</source>
        <translation>%1はデータの転送</translation>
    </message>
    <message>
        <source>%1 is the host&apos;s own code</source>
        <translation>%1はホストコード</translation>
    </message>
    <message>
        <source>%1 is other CUDA calls</source>
        <translation>%1はその他のCUDA呼び出し</translation>
    </message>
    <message>
        <source>Of %1, %2</source>
        <translation>%1のうち、%2です</translation>
    </message>
    <message>
        <source>Streams overlap for %1.</source>
        <translation>ストリームのオーバーラップは%1です。</translation>
    </message>
    <message>
        <source>Only the first %1 calls were timed.</source>
        <translation>計測したのは最初の%1回の呼び出しだけです。</translation>
    </message>
    <message>
        <source>Beside it, %1 takes %2 against this run&apos;s %3. Its kernels take %4 against %5, and its copying %6 against %7.</source>
        <translation>%1の実行時間は%2、この実行は%3です。カーネルはそれぞれ%4と%5、転送は%6と%7です。</translation>
    </message>
    <message>
        <source>host → GPU</source>
        <translation>ホスト → GPU</translation>
    </message>
    <message>
        <source>GPU → host</source>
        <translation>GPU → ホスト</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>コピー</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>レジスタ%Ln個</numerusform>
        </translation>
    </message>
    <message>
        <source>occupancy %1</source>
        <translation>占有率 %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>1回あたり</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>The program ran to its end, but a CUDA call failed on the GPU.</source>
        <translation>プログラムは最後まで実行されましたが、GPU上でCUDA呼び出しが失敗しました。</translation>
    </message>
    <message>
        <source>Hello, world</source>
        <translation>Hello, world</translation>
    </message>
    <message>
        <source>Copy, square, copy back</source>
        <translation>転送して2乗し、戻す</translation>
    </message>
    <message>
        <source>Add two vectors</source>
        <translation>2つのベクトルの和</translation>
    </message>
    <message>
        <source>A grid in two dimensions</source>
        <translation>2次元のグリッド</translation>
    </message>
    <message>
        <source>A thread for each pixel</source>
        <translation>1画素に1スレッド</translation>
    </message>
    <message>
        <source>A sum in shared memory</source>
        <translation>共有メモリでの総和</translation>
    </message>
    <message>
        <source>Three streams</source>
        <translation>3つのストリーム</translation>
    </message>
    <message>
        <source>GPU Lab at the far end is too old to run whole programs. Update it there.</source>
        <translation>接続先のGPU Labは古いため、プログラム全体を実行できません。接続先で更新してください。</translation>
    </message>
    <message>
        <source>Threads %1 and %2 of block %3</source>
        <translation>ブロック%3のスレッド%1と%2</translation>
    </message>
    <message>
        <source>Threads %1–%2 of block %3</source>
        <translation>ブロック%3のスレッド%1～%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s) of block %1</source>
        <translation>
            <numerusform>ブロック%1の%Ln個のスレッド</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 threads</source>
        <translation>%1 × %2スレッド</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>未開始</translation>
    </message>
    <message>
        <source>runs this line</source>
        <translation>この行を実行</translation>
    </message>
    <message>
        <source>skips this line</source>
        <translation>この行をスキップ</translation>
    </message>
    <message>
        <source>waits for its turn</source>
        <translation>順番待ち</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>バリアで待機</translation>
    </message>
    <message>
        <source>done</source>
        <translation>終了</translation>
    </message>
    <message numerus="yes">
        <source>%1 update(s) %2 atomically</source>
        <translation>
            <numerusform>%1が%2をアトミックに更新します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) %2 and write(s) %3</source>
        <translation>
            <numerusform>%1が%2を読み、%3に書き込みます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) %2</source>
        <translation>
            <numerusform>%1が%2を読み込みます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) %2</source>
        <translation>
            <numerusform>%1が%2に書き込みます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 come(s) to the barrier</source>
        <translation>
            <numerusform>%1がバリアに到達します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 set(s) %2</source>
        <translation>
            <numerusform>%1が%2に代入します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 end(s)</source>
        <translation>
            <numerusform>%1が終了します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 run(s) line %2</source>
        <translation>
            <numerusform>%1が%2行目を実行します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) past the end of %2</source>
        <translation>
            <numerusform>%1が%2の末尾を越えて読み込みます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) past the end of %2</source>
        <translation>
            <numerusform>%1が%2の末尾を越えて書き込みます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) before the start of %2</source>
        <translation>
            <numerusform>%1が%2の先頭より前を読み込みます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) before the start of %2</source>
        <translation>
            <numerusform>%1が%2の先頭より前に書き込みます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s) of this warp went another way.</source>
        <translation>
            <numerusform>このワープの%Lnスレッドは、別の経路に分岐しました（分岐ダイバージェンス）。</numerusform>
        </translation>
    </message>
    <message>
        <source>At the barrier so far: %1 of the block&apos;s %2.</source>
        <translation>バリアに到達したスレッドは、ブロックの%2個中%1個です。</translation>
    </message>
    <message>
        <source>Reading %1: %2</source>
        <translation>%1の読み込み：%2</translation>
    </message>
    <message>
        <source>Writing %1: %2</source>
        <translation>%1への書き込み：%2</translation>
    </message>
    <message>
        <source>%1 got its value from %2, on line %3.</source>
        <translation>%1の値は、%3行目の%2が書き込みました。</translation>
    </message>
    <message>
        <source>%1 got its value from the host&apos;s own code.</source>
        <translation>%1の値は、ホストコードが書き込みました。</translation>
    </message>
    <message>
        <source>A launch that was not kept may have written %1.</source>
        <translation>%1には、メモリ内容が残っていない起動で書き込まれた可能性があります。</translation>
    </message>
    <message>
        <source>No thread writes %1 up to the end of this launch.</source>
        <translation>この起動の終わりまでに、%1に書き込むスレッドはありません。</translation>
    </message>
    <message>
        <source>Later it is written by %1, on line %2.</source>
        <translation>その後、%1が%2行目で書き込みます。</translation>
    </message>
    <message>
        <source>%1 was written in launch %2, of %3, by %4, on line %5.</source>
        <translation>%1には、%2回目の起動（%3）で、%4が%5行目で書き込みました。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>デバッガ</translation>
    </message>
    <message>
        <source>%1 in every thread</source>
        <translation>%1（全スレッド共通）</translation>
    </message>
    <message>
        <source>Grade on the inputs of this seed instead of the exercise&apos;s</source>
        <translation>演習のシードの代わりに、このシードの入力で採点する</translation>
    </message>
    <message>
        <source>Read file names that are not UTF-8 in this encoding</source>
        <translation>UTF-8でないファイル名をこの文字コードで読む</translation>
    </message>
    <message>
        <source>Write a feedback page for each student there</source>
        <translation>学生ごとのフィードバックページをここに書き出す</translation>
    </message>
    <message>
        <source>Fill in a copy of Moodle&apos;s grading worksheet</source>
        <translation>Moodleの評定ワークシートのコピーに記入する</translation>
    </message>
    <message>
        <source>Write Gradescope&apos;s results.json</source>
        <translation>Gradescopeのresults.jsonを書き出す</translation>
    </message>
    <message>
        <source>Write the cases as JUnit XML</source>
        <translation>各ケースをJUnit XMLで書き出す</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>得点：%1</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Windows uses CP932 in Japan and CP866 in Russia.</source>
        <translation>文字コード「%1」はありません。Windowsは日本ではCP932、ロシアではCP866を使います。</translation>
    </message>
    <message>
        <source>Checked: %1 of %2</source>
        <translation>検査済み：%1 / %2</translation>
    </message>
    <message>
        <source>Timing an exercise runs the file with all your rights. If you trust it, add --no-sandbox.</source>
        <translation>演習の計測では、ファイルを隔離せず、現在のユーザー権限で実行します。信頼できる場合は --no-sandbox を付けてください。</translation>
    </message>
    <message>
        <source>This could not be graded automatically</source>
        <translation>自動では採点できませんでした</translation>
    </message>
    <message>
        <source>Since the answer is over a limit, the points of each case are multiplied by %1.</source>
        <translation>解答が上限を超えているため、各ケースの得点は%1倍になります。</translation>
    </message>
    <message>
        <source>Upload %1 to Moodle.</source>
        <translation>%1 をMoodleにアップロードしてください。</translation>
    </message>
    <message>
        <source>Left for you to grade: %1.</source>
        <translation>手動での採点が必要：%1。</translation>
    </message>
    <message>
        <source>Grade a class</source>
        <translation>クラスを採点</translation>
    </message>
    <message>
        <source>Gradebook…</source>
        <translation>成績表…</translation>
    </message>
    <message>
        <source>Feedback pages…</source>
        <translation>フィードバックページ…</translation>
    </message>
    <message>
        <source>Each student&apos;s page is in %1.</source>
        <translation>各学生のページは %1 にあります。</translation>
    </message>
    <message>
        <source>Fill in Moodle&apos;s worksheet…</source>
        <translation>Moodleのワークシートに記入…</translation>
    </message>
    <message>
        <source>Your own exercise…</source>
        <translation>自作の演習…</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>演習</translation>
    </message>
    <message>
        <source>Names in UTF-8</source>
        <translation>ファイル名はUTF-8</translation>
    </message>
    <message>
        <source>Japanese Windows</source>
        <translation>日本語版Windows</translation>
    </message>
    <message>
        <source>Russian Windows</source>
        <translation>ロシア語版Windows</translation>
    </message>
    <message>
        <source>How to read file names that are not UTF-8</source>
        <translation>UTF-8でないファイル名の読み方</translation>
    </message>
    <message>
        <source>Grade a folder…</source>
        <translation>フォルダを採点…</translation>
    </message>
    <message>
        <source>Grade a zip…</source>
        <translation>ZIPを採点…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Running the exercise&apos;s reference…</source>
        <translation>演習の模範解答を実行中…</translation>
    </message>
    <message>
        <source>Choose the exercise, and then what the class handed in</source>
        <translation>演習を選び、次にクラスの提出物を選んでください</translation>
    </message>
    <message>
        <source>Students who passed: %1 of %2</source>
        <translation>合格した学生：%2人中%1人</translation>
    </message>
    <message>
        <source>A file or a folder for each student, or Moodle&apos;s download of all submissions. Their code runs confined.</source>
        <translation>学生ごとに1つのファイルかフォルダ、またはMoodleで一括ダウンロードした提出物を使えます。コードは隔離して実行します。</translation>
    </message>
    <message>
        <source>Back to the lessons</source>
        <translation>レッスン一覧に戻る</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>エディタで開く</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>計測する</translation>
    </message>
    <message>
        <source>This runs the file on the GPU, with all your rights</source>
        <translation>ファイルを隔離せず、現在のユーザー権限でGPU上で実行します</translation>
    </message>
    <message>
        <source>A solution goes wrong on the GPU: see the chart</source>
        <translation>GPUで誤った結果になる解答があります。グラフを見てください</translation>
    </message>
    <message>
        <source>The simulator found no fault in the reference</source>
        <translation>シミュレータで模範解答に誤りは見つかりませんでした</translation>
    </message>
    <message>
        <source>Elements in all arrays</source>
        <translation>全配列の要素数</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>実験に戻る</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>自分の解答</translation>
    </message>
    <message>
        <source>On the GPU, the answer is wrong at %1</source>
        <translation>GPUでは %1 で答えが誤っています</translation>
    </message>
    <message>
        <source>“%1” is the fastest, with %2</source>
        <translation>最速は「%1」で、%2です</translation>
    </message>
    <message>
        <source>Your answer takes %1, and “%2” takes %3</source>
        <translation>自分の解答は%1、「%2」は%3です</translation>
    </message>
    <message>
        <source>Measured on %1; medians of verified solutions</source>
        <translation>%1で計測。検証済みの解答の中央値</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>The exercise names the function “%1”, but does not define it.</source>
        <translation>演習で関数「%1」が指定されていますが、定義がありません。</translation>
    </message>
    <message>
        <source>Nothing fills the __constant__ variable “%1”, so it would be zero. Declare it as an input, or give it values.</source>
        <translation>__constant__ 変数「%1」には何も書き込まれないため、0のままになります。inputとして宣言するか、値を与えてください。</translation>
    </message>
    <message>
        <source>“%1” holds structures. As an input it needs a generator, and as an output a checker.</source>
        <translation>「%1」は構造体の配列です。入力ならgenerator、出力ならcheckerが必要です。</translation>
    </message>
    <message>
        <source>The exercise&apos;s host code does not compile, at line %1: %2</source>
        <translation>演習のホストコードが%1行目でコンパイルできません：%2</translation>
    </message>
    <message>
        <source>The exercise&apos;s function “%1” fails at %2.</source>
        <translation>演習の関数「%1」が %2 で失敗します。</translation>
    </message>
    <message>
        <source>“%1” has a parameter “%2”, but its parameters must be among these: %3.</source>
        <translation>「%1」に引数「%2」がありますが、使える引数は次のものだけです：%3。</translation>
    </message>
    <message>
        <source>The parameter “%1” must be declared as an input or an output if it is a pointer, and otherwise be a number that is a size or a value.</source>
        <translation>引数「%1」は、ポインタならinputかoutputで、それ以外なら数値としてsizesかvalueで宣言する必要があります。</translation>
    </message>
    <message>
        <source>The points need a number for each size, and then one for each hidden size. Cases in all: %1.</source>
        <translation>pointsには、各サイズ、続いて各非公開サイズに1つずつ数が必要です。ケースは全部で%1個です。</translation>
    </message>
    <message>
        <source>A grading worksheet can be at most %1.</source>
        <translation>評定ワークシートの上限は%1です。</translation>
    </message>
    <message>
        <source>Row %1 has no maximum grade right after the grade. Keep Moodle&apos;s order of columns, and grade this assignment in points and not on a scale.</source>
        <translation>%1行目の評点のすぐ右に最大評点がありません。Moodleの列の順序を変えず、この課題は評価尺度ではなく評点で評定してください。</translation>
    </message>
    <message>
        <source>Row %1 does not have the columns of the first row. Download the worksheet again.</source>
        <translation>%1行目の列が1行目と合いません。ワークシートをもう一度ダウンロードしてください。</translation>
    </message>
    <message>
        <source>This is not Moodle&apos;s grading worksheet in English, Japanese or Russian: its first row has no column for the grade.</source>
        <translation>英語、日本語、ロシア語のMoodleの評定ワークシートではありません。1行目に評点の列がありません。</translation>
    </message>
    <message>
        <source>The file must declare: %1</source>
        <translation>次の宣言が必要です：%1</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the answer. Call the one that is to be checked “%3”.</source>
        <translation>「%1」と「%2」のどちらも解答の可能性があります。検査するほうを「%3」という名前にしてください。</translation>
    </message>
    <message>
        <source>Parameter %1 is “%2”, where “%3” is needed.</source>
        <translation>第%1引数が「%2」ですが、「%3」が必要です。</translation>
    </message>
    <message>
        <source>The number of parameters is %1, and must be %2.</source>
        <translation>引数が%1個ですが、%2個必要です。</translation>
    </message>
    <message>
        <source>The answer must be a host function, declared as: %1</source>
        <translation>解答は、次のように宣言したホスト関数にしてください：%1</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1 sectors of global memory, and the exercise allows %2.</source>
        <translation>答えは正しいですが、グローバルメモリのセクタ数が%1で、演習の上限は%2です。</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1 atomic requests to global memory, and the exercise allows %2.</source>
        <translation>答えは正しいですが、グローバルメモリへのアトミック演算の要求が%1回で、演習の上限は%2回です。</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1 passes of shared memory, and the exercise allows %2.</source>
        <translation>答えは正しいですが、共有メモリのパス数が%1で、演習の上限は%2です。</translation>
    </message>
    <message>
        <source>The answer is right, but its busiest thread takes %1 steps, and the exercise allows %2. Share the work among more threads.</source>
        <translation>答えは正しいですが、最も処理の多いスレッドで%1ステップかかり、演習の上限は%2です。より多くのスレッドで分担してください。</translation>
    </message>
    <message>
        <source>The answer is right, but it copies %1 bytes between host and GPU, and the exercise allows %2.</source>
        <translation>答えは正しいですが、ホストとGPUの間で%1バイト転送しており、演習の上限は%2バイトです。</translation>
    </message>
    <message>
        <source>The answer is right, but it copies %1 bytes one after another, and the exercise allows %2. Copies overlap only in different streams.</source>
        <translation>答えは正しいですが、%1バイトを逐次的に転送しており、演習の上限は%2バイトです。転送をオーバーラップさせるには、別々のストリームを使ってください。</translation>
    </message>
    <message>
        <source>The output ends where “%1” should follow.</source>
        <translation>「%1」が続くはずの位置で出力が終わっています。</translation>
    </message>
    <message>
        <source>Line %1 of the output goes on with “%2”, where it should have ended.</source>
        <translation>出力の%1行目で、終わるはずの位置に「%2」が続いています。</translation>
    </message>
    <message>
        <source>Line %1 of the output has “%2” where “%3” should be.</source>
        <translation>出力の%1行目で、「%3」のはずの位置に「%2」があります。</translation>
    </message>
    <message>
        <source>This is not a CUDA source file.</source>
        <translation>CUDAのソースファイルではありません。</translation>
    </message>
    <message>
        <source>The zips of one class may hold %1 files and %2 in all. Grade them in parts.</source>
        <translation>1クラスのZIPの上限は、合計で%1ファイル、%2です。分けて採点してください。</translation>
    </message>
    <message>
        <source>This zip cannot be read: it is damaged, or lies too deep inside other zips.</source>
        <translation>このZIPは読めません。壊れているか、ZIPの入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>This line takes the most.</source>
        <translation>最も多いのはこの行です。</translation>
    </message>
    <message>
        <source>The exercise&apos;s checker crashed on this answer.</source>
        <translation>この解答で演習の判定関数がクラッシュしました。</translation>
    </message>
    <message>
        <source>The exercise&apos;s checker rejects this answer.</source>
        <translation>演習の判定関数がこの解答を不正解としました。</translation>
    </message>
    <message>
        <source>The exercise&apos;s checker rejects this answer: %1</source>
        <translation>演習の判定関数がこの解答を不正解としました：%1</translation>
    </message>
    <message>
        <source>The answer is right, but no kernel was launched. The work must be done on the GPU.</source>
        <translation>答えは正しいですが、カーネルが起動されていません。計算はGPUで行ってください。</translation>
    </message>
    <message>
        <source>The program ended before the function returned.</source>
        <translation>関数が戻る前にプログラムが終了しました。</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>プログラムは終了コード%1で終了しました。</translation>
    </message>
    <message>
        <source>Steps of a thread</source>
        <translation>スレッドのステップ数</translation>
    </message>
    <message>
        <source>Bytes copied</source>
        <translation>転送バイト数</translation>
    </message>
    <message>
        <source>Bytes copied in turn</source>
        <translation>逐次転送のバイト数</translation>
    </message>
    <message>
        <source>This comment ends in a backslash, so the next line is part of it. In Shift_JIS, the last byte of a letter can be one: save the file as UTF-8.</source>
        <translation>このコメントはバックスラッシュで終わるため、次の行もコメントになります。Shift_JISでは「表」「能」などの2バイト目がこれに当たります。UTF-8で保存してください。</translation>
    </message>
    <message>
        <source>std::min and std::max are host functions, and nvcc refuses them in a kernel. Use min and max.</source>
        <translation>std::min と std::max はホスト関数なので、nvccはカーネル内での使用を認めません。min と max を使ってください。</translation>
    </message>
    <message>
        <source>%1 holds %2, and should hold %3.</source>
        <translation>%1 の値は %2 ですが、%3 のはずです。</translation>
    </message>
    <message>
        <source>No faults found in the simulator.</source>
        <translation>シミュレータで誤りは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Not run, and so not checked: %1.</source>
        <translation>実行されず、未検査：%1。</translation>
    </message>
    <message>
        <source>Right in every visible case and wrong in every hidden one: look for a size or an answer that is written into the code.</source>
        <translation>公開ケースはすべて正解ですが、非公開ケースはすべて不正解です。サイズや答えがコードに直接書かれていないか確認してください。</translation>
    </message>
    <message>
        <source>The exercise fixes the launch, so its own was used.</source>
        <translation>この演習は起動設定が固定のため、演習の設定を使いました。</translation>
    </message>
    <message>
        <source>The exercise waives this: %1.</source>
        <translation>この演習では不問：%1。</translation>
    </message>
    <message>
        <source>%1: at most %2 × the reference&apos;s</source>
        <translation>%1：模範解答の%2倍まで</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>points</comment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未検査</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1（非公開）</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>No device was found. For Intel graphics, install intel-opencl-icd. For AMD, install mesa-opencl-icd from Mesa 23.1 or later, which Debian 12 has only in its backports, and set RUSTICL_ENABLE=radeonsi.</source>
        <translation>デバイスが見つかりません。Intelのグラフィックスには intel-opencl-icd をインストールしてください。AMDには、Mesa 23.1以降の mesa-opencl-icd（Debian 12ではbackportsのみ）をインストールし、RUSTICL_ENABLE=radeonsi を設定してください。</translation>
    </message>
    <message>
        <source>Each pixel has become a weighted sum of the 25 around it</source>
        <translation>各画素が、周囲25画素の重み付き和になりました</translation>
    </message>
    <message>
        <source>Point at a pixel to see those that it is made from. Scroll to zoom, drag to move.</source>
        <translation>画素にカーソルを合わせると、その元になった画素が表示されます。スクロールで拡大、ドラッグで移動。</translation>
    </message>
    <message>
        <source>The first bytes</source>
        <translation>先頭のバイト</translation>
    </message>
    <message>
        <source>How often each value occurs</source>
        <translation>各値の出現回数</translation>
    </message>
    <message>
        <source>The taller a bar, the more threads want that one counter at the same time.</source>
        <translation>棒が高いほど、多くのスレッドが同時にそのカウンタを更新しようとします。</translation>
    </message>
    <message>
        <source>Bytes counted: only %1 of %2</source>
        <translation>数えられたのは%2バイト中%1バイトだけです</translation>
    </message>
    <message>
        <source>The commonest value, %1, makes up %2 of the bytes</source>
        <translation>最も多い値は%1で、全体の%2を占めます</translation>
    </message>
    <message>
        <source>Each element holds the sum of all up to it, and the last is %1</source>
        <translation>各要素は先頭からその位置までの合計で、最後の要素は%1です</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>画像を保存…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>The GPU&apos;s ceilings could not be measured.</source>
        <translation>GPUの上限を計測できませんでした。</translation>
    </message>
    <message>
        <source>This kernel needs groups of %1 threads, but this device allows it %2.</source>
        <translation>このカーネルには%1スレッドのグループが必要ですが、このデバイスでは%2までです。</translation>
    </message>
    <message>
        <source>Your picture stays on this machine. Choose one of its devices.</source>
        <translation>自分の画像はこのマシンの外には送られません。このマシンのデバイスを選んでください。</translation>
    </message>
    <message>
        <source>This GPU serves one program at a time, and another has it now.</source>
        <translation>このGPUは同時に1つのプログラムからしか使えず、今は別のプログラムが使用中です。</translation>
    </message>
    <message>
        <source>Your kernel does not compile for this GPU, of compute capability %1: %2</source>
        <translation>自作カーネルは、このGPU（Compute Capability %1）向けにはコンパイルできません：%2</translation>
    </message>
    <message>
        <source>%1 could not be built for this device. The compiler says:</source>
        <translation>%1 をこのデバイス向けにビルドできませんでした。コンパイラの出力：</translation>
    </message>
    <message>
        <source>A heat test needs a GPU that reports its temperature, so that it can stop in time. This device does not.</source>
        <translation>発熱テストを安全に止めるには、温度を取得できるGPUが必要です。このデバイスは対応していません。</translation>
    </message>
    <message>
        <source>Repeats one variant at the chosen size; larger sizes make more heat. The test stops by itself %1 below the card&apos;s slow-down point, or at %2 if the card names none. It changes no setting of the card.</source>
        <translation>選んだサイズで1つの実装を繰り返します。サイズが大きいほど発熱します。スロットリング開始温度の%1手前（取得できない場合は%2）で自動停止し、GPUの設定は変更しません。</translation>
    </message>
    <message>
        <source>The heat test stopped itself at %1, since the card does not say when it slows down.</source>
        <translation>スロットリング開始温度をGPUから取得できないため、発熱テストは%1で自動停止しました。</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1, and the exercise allows %2.</source>
        <translation>答えは正しいですが、%1 かかっています。この演習の上限は %2 です。</translation>
    </message>
    <message>
        <source>both axes are logarithmic</source>
        <translation>両対数軸</translation>
    </message>
    <message>
        <source>Sectors fetched: %1. The lanes use %2% of their bytes, and the grey elements are wasted</source>
        <translation>読み込むセクタは%1個。使うのはその%2%で、灰色の要素は無駄になります</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>レーン</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>Each lane has a bank to itself, so one wavefront serves the warp</source>
        <translation>レーンごとにバンクが違うので、ワープ全体が1パスで済みます</translation>
    </message>
    <message>
        <source>A bank conflict: the lanes in one bank take turns. Wavefronts: %1</source>
        <translation>バンク競合：同じバンクのレーンは順番を待ち、%1パスかかります</translation>
    </message>
    <message>
        <source>Before the launch</source>
        <translation>起動前</translation>
    </message>
    <message>
        <source>The barrier: no thread of the block goes on until all are here</source>
        <translation>バリア：ブロックの全スレッドがそろうまで、どのスレッドも先へ進みません</translation>
    </message>
    <message>
        <source>Block %1 writes “%2” (orange)</source>
        <translation>ブロック%1が %2 に書き込みます（オレンジ）</translation>
    </message>
    <message>
        <source>Block %1 reads “%2” (blue)</source>
        <translation>ブロック%1が %2 を読みます（青）</translation>
    </message>
    <message>
        <source>Block %1 reads “%2” (blue) and writes “%3” (orange)</source>
        <translation>ブロック%1が %2 を読み（青）、%3 に書き込みます（オレンジ）</translation>
    </message>
    <message>
        <source>Of the 8 values, the bins have counted %1</source>
        <translation>8個の値のうち、ビンに数えられたのは%1個です</translation>
    </message>
    <message>
        <source>Statements that the warp runs in turn: %1. On average, %2 of its 32 lanes are active</source>
        <translation>ワープは%1個の文を順に実行します。アクティブなのは平均で32レーン中%2レーンです</translation>
    </message>
    <message>
        <source>Threads that reach outside the array: %1</source>
        <translation>%1個のスレッドが配列の外にアクセスします</translation>
    </message>
    <message>
        <source>Elements that no thread writes: %1</source>
        <translation>%1個の要素には、どのスレッドも書き込みません</translation>
    </message>
    <message>
        <source>Every element has one thread. Threads that the guard stops: %1</source>
        <translation>どの要素にもスレッドが1個ずつあり、余った%1個はガードで止まります</translation>
    </message>
    <message>
        <source>Every element has one thread, and every thread one element</source>
        <translation>要素とスレッドがちょうど1対1に対応します</translation>
    </message>
    <message>
        <source>The guard stops this thread</source>
        <translation>このスレッドはガードで止まります</translation>
    </message>
    <message>
        <source>b was never copied, so whatever is computed from it is undefined</source>
        <translation>bを転送していないので、bから計算した値はすべて不定値です</translation>
    </message>
    <message>
        <source>The data start on the host, where a kernel cannot reach them</source>
        <translation>データは最初ホストにあり、カーネルからは届きません</translation>
    </message>
    <message>
        <source>New device memory holds undefined values</source>
        <translation>確保したばかりのデバイスメモリの中身は不定値です</translation>
    </message>
    <message>
        <source>A copy names its destination first, and counts in bytes</source>
        <translation>転送では、転送先を先に書き、大きさをバイト数で指定します</translation>
    </message>
    <message>
        <source>The kernel reads and writes only the device&apos;s memory</source>
        <translation>カーネルが読み書きするのはデバイスメモリだけです</translation>
    </message>
    <message>
        <source>The copy waits for the kernel, and brings its result back</source>
        <translation>この転送はカーネルの終了を待ってから、結果を持ち帰ります</translation>
    </message>
    <message>
        <source>The result stays on the host</source>
        <translation>結果はホストに残ります</translation>
    </message>
    <message>
        <source>Host memory (CPU)</source>
        <translation>ホストメモリ（CPU）</translation>
    </message>
    <message>
        <source>Device memory (GPU)</source>
        <translation>デバイスメモリ（GPU）</translation>
    </message>
    <message>
        <source>A model, not a measurement: %1</source>
        <translation>計測ではなくモデルです：%1</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>every block takes the same time</source>
        <translation>どのブロックも同じ時間かかるとします</translation>
    </message>
    <message>
        <source>Waves: %1. The multiprocessors (SM) are %2% full</source>
        <translation>ウェーブは%1回。マルチプロセッサ（SM）の%2%が埋まります</translation>
    </message>
    <message>
        <source>a warp computes (blue), then waits for memory (grey)</source>
        <translation>ワープは計算し（青）、メモリを待ちます（灰色）</translation>
    </message>
    <message>
        <source>SM at work</source>
        <translation>SMの稼働</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>ワープ%1</translation>
    </message>
    <message>
        <source>The multiprocessor (SM) computes %1% of the time</source>
        <translation>マルチプロセッサ（SM）が計算しているのは、時間の%1%です</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>ラウンド%1</translation>
    </message>
    <message>
        <source>Each thread brings one element into shared memory</source>
        <translation>各スレッドが1要素を共有メモリに読み込みます</translation>
    </message>
    <message>
        <source>Threads that add in round %1: %2 of %3</source>
        <translation>ラウンド%1で加算するのは、%3スレッド中%2スレッドです</translation>
    </message>
    <message>
        <source>Not all of the text fits this slide.</source>
        <translation>文章がこのスライドに収まっていません。</translation>
    </message>
    <message>
        <source>The text is too small for a hall. Shorten it, or choose the lines of a listing with “lines:”.</source>
        <translation>教室で読むには文字が小さすぎます。文章を短くするか、「lines:」でコードの行を選んでください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>氏名</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Drawn from a run in the simulator</source>
        <translation>シミュレータでの実行をもとにした図です</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>図</translation>
    </message>
    <message>
        <source>%1: expected</source>
        <translation>%1：期待する出力</translation>
    </message>
    <message>
        <source>%1: yours</source>
        <translation>%1：あなたの出力</translation>
    </message>
    <message>
        <source>Blocks: %1 · threads in a block: %2</source>
        <translation>ブロック数：%1 · ブロックのスレッド数：%2</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初に戻す</translation>
    </message>
    <message>
        <source>Open in My program</source>
        <translation>「自分のプログラム」で開く</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>ヒント %1/%2</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>正解です！</translation>
    </message>
    <message>
        <source>Press Run to compare your output with the expected one.</source>
        <translation>「実行」を押すと、あなたの出力を期待する出力と比べます。</translation>
    </message>
    <message>
        <source>Next: a step on this slide</source>
        <translation>次：このスライドの次のステップ</translation>
    </message>
    <message>
        <source>Nothing at all was written to “%1”.</source>
        <translation>「%1」には何も書き込まれていません。</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>コンパイラのメッセージ：%1</translation>
    </message>
    <message>
        <source>Elements never written: %1 of %2.</source>
        <translation>%2個の要素のうち%1個が書き込まれていません。</translation>
    </message>
    <message>
        <source>“%1” does not go with “%2”.</source>
        <translation>「%1」は「%2」と一緒には使えません。</translation>
    </message>
    <message>
        <source>“%1” must be a run that was timed on a GPU, saved in or below the lesson&apos;s folder.</source>
        <translation>「%1」は、GPUで計測した実行を、レッスンのフォルダかその下に保存したものでなければなりません。</translation>
    </message>
    <message>
        <source>The limit for steps on a slide is %1.</source>
        <translation>1枚のスライドのステップは%1個までです。</translation>
    </message>
    <message>
        <source>%1 has three parts, x, y and z. Name the one that you mean, such as %1.x.</source>
        <translation>%1 にはx、y、zの3つの成分があります。%1.x のように、使う成分を指定してください。</translation>
    </message>
    <message>
        <source>%1 changes its first argument, so it needs that argument&apos;s address. Put &amp; before it.</source>
        <translation>%1 は第1引数を書き換えるので、そのアドレスが必要です。前に &amp; を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is not __shared__, so each thread has a copy of its own, and never sees what the others write.</source>
        <translation>「%1」は __shared__ ではないので、スレッドごとに別々に存在し、ほかのスレッドが書いた値は見えません。</translation>
    </message>
    <message>
        <source>Every thread does the whole job, and writes the same elements as all the others. Drop the loop, and let each thread&apos;s index choose its element.</source>
        <translation>どのスレッドも仕事の全部を行い、ほかのスレッドと同じ要素に書き込んでいます。ループをやめて、スレッドの番号で担当する要素を決めてください。</translation>
    </message>
    <message>
        <source>The threads of a block all wrote %1, because the index ignores threadIdx.</source>
        <translation>添字に threadIdx が使われていないため、ブロック内のスレッドがすべて %1 に書き込みました。</translation>
    </message>
    <message>
        <source>Blocks 0 to %1 all wrote %2, because the index ignores blockIdx.</source>
        <translation>添字に blockIdx が使われていないため、ブロック0から%1がすべて %2 に書き込みました。</translation>
    </message>
    <message>
        <source>Several blocks wrote %1, because the index ignores %2.</source>
        <translation>添字に %2 が使われていないため、複数のブロックが %1 に書き込みました。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <comment>a kernel&apos;s name, then a sentence on it</comment>
        <translation>「%1」：%2</translation>
    </message>
    <message>
        <source>Run has put this computer&apos;s CPU in place of the recorded one. The GPU is still a recording of another machine.</source>
        <translation>実行したので、CPUは記録からこのコンピュータのものに置き換わりました。GPUは別のマシンの記録のままです。</translation>
    </message>
    <message>
        <source>Take each lesson, then solve the puzzles beside it</source>
        <translation>レッスンを受けてから、その横のパズルを解きましょう</translation>
    </message>
    <message>
        <source>Done: %1 of %2 lessons and puzzles</source>
        <translation>レッスンとパズル%2個のうち%1個を終えました</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>実験レポート</translation>
    </message>
    <message>
        <source>Leave this empty to get lines to write on.</source>
        <translation>空欄のままにすると、手書き用の罫線が入ります。</translation>
    </message>
    <message>
        <source>Where would you like to start?</source>
        <translation>どこから始めますか？</translation>
    </message>
    <message>
        <source>All three work without an NVIDIA card.</source>
        <translation>どれもNVIDIAのGPUなしで使えます。</translation>
    </message>
    <message>
        <source>Lessons and small puzzles, from your first thread to a tiled matrix multiply.</source>
        <translation>最初のスレッドからタイルを使う行列の積まで、レッスンと小さなパズルで学びます。</translation>
    </message>
    <message>
        <source>Race the CPU against the GPU, and see what each idea gains.</source>
        <translation>CPUとGPUを競わせて、工夫ごとの効果を確かめます。</translation>
    </message>
    <message>
        <source>Run any CUDA program, find its mistakes, and watch every thread.</source>
        <translation>CUDAプログラムを動かして誤りを見つけ、各スレッドの動きを追います。</translation>
    </message>
    <message>
        <source>Edit this program</source>
        <translation>このプログラムを編集</translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation>「%1」（%2行目）</translation>
    </message>
    <message>
        <source>Skipped, as no part of the matrix: %1.</source>
        <translation>行列の一部ではないとして読み飛ばしました：%1。</translation>
    </message>
    <message>
        <source>The first column was taken for the labels of the rows.</source>
        <translation>最初の列は行の見出しとして扱いました。</translation>
    </message>
    <message>
        <source>A second variable starts here. Save one matrix in each file.</source>
        <translation>ここから2つ目の変数が始まっています。1つのファイルには行列を1つだけ保存してください。</translation>
    </message>
    <message>
        <source>This factor belongs to every number below it. Save the matrix with writematrix, or print it after “format long g”.</source>
        <translation>この係数は下のすべての数に掛かります。writematrix で保存するか、「format long g」の後で表示してください。</translation>
    </message>
    <message>
        <source>Matrix Market files are not read. Save the whole matrix, a row on each line.</source>
        <translation>Matrix Market形式は読み込めません。行列全体を1行ずつ保存してください。</translation>
    </message>
    <message>
        <source>The size line gives the number of rows as %1, but it is %2.</source>
        <translation>サイズの行には%1行とありますが、実際は%2行です。</translation>
    </message>
    <message>
        <source>The command ended before GPU Lab answered.</source>
        <translation>GPU Labが応答する前にコマンドが終了しました。</translation>
    </message>
    <message>
        <source>The far end has GPU Lab %1, which speaks another protocol than this %2. Update the older one.</source>
        <translation>接続先のGPU Lab %1 は、こちらの %2 とプロトコルが異なります。古いほうを更新してください。</translation>
    </message>
    <message>
        <source>The CPU had only one core, which flatters the GPU. Under Slurm, ask for more with --cpus-per-task.</source>
        <translation>CPUは1コアしか使えなかったため、GPUに有利な比較です。Slurmでは --cpus-per-task でコア数を増やしてください。</translation>
    </message>
    <message>
        <source>Your code could not be kept for the next start, perhaps because the disk is full. Quit and lose it?</source>
        <translation>コードを次回の起動用に保存できませんでした。ディスクがいっぱいかもしれません。破棄して終了しますか？</translation>
    </message>
    <message>
        <source>Type a command that runs a program on the GPU&apos;s machine, which needs GPU Lab too. If ssh asks for a password, a dialog opens. No port is opened, and only these two lines are remembered.</source>
        <translation>GPUのあるマシンでプログラムを実行するコマンドを入力してください。そのマシンにもGPU Labが必要です。sshがパスワードを求めたときはダイアログが開きます。ポートは開かず、記憶するのはこの2行だけです。</translation>
    </message>
    <message>
        <source>To reach the remote GPU, ssh asks:</source>
        <translation>リモートGPUに接続するため、sshが次のように尋ねています：</translation>
    </message>
    <message>
        <source>Sectors fetched: %1. The lanes use 100% of their bytes</source>
        <translation>読み込むセクタは%1個。そのすべてを無駄なく使います</translation>
    </message>
    <message>
        <source>Set up from the files in this folder, without a network</source>
        <translation>ネットワークを使わず、このフォルダのファイルからセットアップする</translation>
    </message>
    <message>
        <source>Fetch NVIDIA&apos;s compiler into your own folder; the other parts are cublas and cuda-12</source>
        <translation>NVIDIAのコンパイラを自分のフォルダに取得する。ほかにcublasとcuda-12を指定できる</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Done. On each machine, give this folder to gpulab setup with --from.</source>
        <translation>完了しました。各マシンで、このフォルダをgpulab setupの--fromに指定してください。</translation>
    </message>
    <message>
        <source>Whole programs</source>
        <translation>プログラム全体の実行</translation>
    </message>
    <message>
        <source>Get NVIDIA&apos;s compiler</source>
        <translation>NVIDIAのコンパイラを入手</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two if all threads of the block come there, and otherwise __syncwarp(): even the lanes of one warp need not run in step.</source>
        <translation>ブロックの全スレッドがそこを通るなら2つの間に__syncthreads()を、そうでなければ__syncwarp()を入れてください。同じワープのレーンでも、同期して実行される保証はありません。</translation>
    </message>
    <message>
        <source>GPU memory does not start at zero: copy an input there first, and set an output before adding to it.</source>
        <translation>GPUのメモリは最初から0になっているわけではありません。入力は先に転送し、出力は加算する前に初期化してください。</translation>
    </message>
    <message>
        <source>A whole program needs NVIDIA&apos;s compiler, nvcc, which was not found. Choose “Get NVIDIA&apos;s compiler” in the window, or run gpulab setup; it needs no GPU and no root. If you have one, name it in GPULAB_NVCC.</source>
        <translation>プログラム全体の実行にはNVIDIAのコンパイラnvccが必要ですが、見つかりません。ウィンドウで「NVIDIAのコンパイラを入手」を選ぶか、gpulab setupを実行してください。GPUもroot権限も不要です。すでにある場合は、GPULAB_NVCCで指定してください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is older than this build&apos;s CUDA %1. Update the driver, or fetch a compiler that suits it with: gpulab setup cuda-12</source>
        <translation>NVIDIAドライバが、このビルドのCUDA %1より古いバージョンです。ドライバを更新するか、対応するコンパイラを次のコマンドで取得してください: gpulab setup cuda-12</translation>
    </message>
    <message>
        <source>This GPU has compute capability %1, and its kernels need NVRTC from CUDA 12. Fetch that with: gpulab setup cuda-12</source>
        <translation>このGPUのCompute Capabilityは%1で、カーネルにはCUDA 12のNVRTCが必要です。次のコマンドで取得してください: gpulab setup cuda-12</translation>
    </message>
    <message>
        <source>%1 was not found. To compare with it, install the CUDA Toolkit, or run: gpulab setup compiler cublas</source>
        <translation>%1が見つかりません。比較するには、CUDA Toolkitをインストールするか、次を実行してください: gpulab setup compiler cublas</translation>
    </message>
    <message>
        <source>The folder %1 does not hold %2. Fill it on a machine with a network: gpulab setup --out FOLDER</source>
        <translation>フォルダ%1に%2がありません。ネットワークにつながるマシンで、次のコマンドで用意してください: gpulab setup --out FOLDER</translation>
    </message>
    <message>
        <source>Downloading needs Python&apos;s pip. Install it, for example with “sudo apt install python3-pip”, or take the files from a folder.</source>
        <translation>ダウンロードにはPythonのpipが必要です。「sudo apt install python3-pip」などでインストールするか、フォルダからファイルを読み込んでください。</translation>
    </message>
    <message>
        <source>%1 could not be downloaded. Check the network and try again; finished packages are kept. pip said: %2</source>
        <translation>%1をダウンロードできませんでした。ネットワークを確認して、やり直してください。完了したパッケージは残っています。pipのメッセージ: %2</translation>
    </message>
    <message>
        <source>%1 has the wrong checksum, so it was not used. Fetch it again.</source>
        <translation>%1はチェックサムが一致しないため、使いませんでした。もう一度取得してください。</translation>
    </message>
    <message>
        <source>nvcc and its headers, for whole programs</source>
        <translation>nvccとヘッダ（プログラム全体の実行用）</translation>
    </message>
    <message>
        <source>cuBLAS, for programs that use it and to compare with on a GPU</source>
        <translation>cuBLAS（これを使うプログラムと、GPUでの比較用）</translation>
    </message>
    <message>
        <source>NVRTC 12, for a driver before 580 or a card before Turing</source>
        <translation>NVRTC 12（580より前のドライバや、Turingより前のカード用）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>These are NVIDIA&apos;s own packages, under NVIDIA&apos;s licence, which each of them holds. They go into %1, and need no GPU and no root.</source>
        <translation>NVIDIAが配布するパッケージで、それぞれに同梱されたNVIDIAのライセンスが適用されます。保存先は%1です。GPUもroot権限も不要です。</translation>
    </message>
    <message>
        <source>Done. GPU Lab uses it from its next start.</source>
        <translation>完了しました。GPU Labを次に起動したときから使われます。</translation>
    </message>
    <message>
        <source>Done. Whole programs can be run now.</source>
        <translation>完了しました。プログラム全体を実行できます。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>フォルダから…</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>Most of these files answer the exercise “%1”. Choose that one, and grade again.</source>
        <translation>これらのファイルの多くは、演習「%1」の解答です。その演習を選んで、採点し直してください。</translation>
    </message>
    <message>
        <source>No breakpoint or finding lies ahead. Breakpoints work in kernels, not in main().</source>
        <translation>この先にブレークポイントや誤りはありません。ブレークポイントはカーネル内でのみ有効で、main()では止まりません。</translation>
    </message>
    <message>
        <source>PgDn next · PgUp back · B blank · N notes · E edit · P parameters · F5 run · R recording · Ctrl+1…6 pages · Ctrl +/− zoom · F11 full screen · Esc leave</source>
        <translation>PgDn 次へ · PgUp 前へ · B 暗転 · N ノート · E 編集 · P パラメータ · F5 実行 · R 記録 · Ctrl+1…6 ページ · Ctrl +/− 拡大縮小 · F11 全画面 · Esc 終了</translation>
    </message>
    <message>
        <source>Separate the reads from the writes with a barrier, in each round if they are in a loop. If many threads add to one element, use atomicAdd.</source>
        <translation>読み込みと書き込みをバリアで分けてください。ループの中では毎回必要です。多数のスレッドが1つの要素に加算するなら、atomicAddを使います。</translation>
    </message>
    <message>
        <source>No thread wrote %1. Elements never written: %2 of %3. Check the index, and that there are enough threads.</source>
        <translation>%1に書き込んだスレッドがありません。書き込まれなかった要素は%3個中%2個です。添字と、スレッドの数が足りているかを確認してください。</translation>
    </message>
    <message>
        <source>This copies only %1 of the %2 bytes of “%3”. The size is in bytes, not elements: multiply it by sizeof.</source>
        <translation>このコピーは、「%3」の%2バイトのうち%1バイトだけです。サイズは要素数ではなくバイト数なので、sizeofを掛けてください。</translation>
    </message>
    <message>
        <source>“%1” is not declared. Check its spelling, or declare it first.</source>
        <translation>「%1」は宣言されていません。つづりを確認するか、先に宣言してください。</translation>
    </message>
    <message>
        <source>CUDA 12 removed texture references. Use a cudaTextureObject_t, made with cudaCreateTextureObject.</source>
        <translation>テクスチャ参照はCUDA 12で廃止されました。cudaCreateTextureObjectで作るcudaTextureObject_tを使ってください。</translation>
    </message>
    <message>
        <source>GPU only</source>
        <translation>GPUのみ</translation>
    </message>
    <message>
        <source>The heat test is running: about %1 s left.</source>
        <translation>発熱テストを実行中です。残り約%1秒です。</translation>
    </message>
    <message>
        <source>Speed-ups include the copies.</source>
        <translation>速度比は転送込みの値です。</translation>
    </message>
    <message>
        <source>Gains are over the step before.</source>
        <translation>棒の横の倍率は1つ前の実装との比です。</translation>
    </message>
    <message>
        <source>The program needs more memory than the simulator has for this run, which is %1. It may still be right on a GPU.</source>
        <translation>このプログラムには、シミュレータがこの実行で使えるメモリ（%1）より多くのメモリが必要です。GPUでは正しく動く可能性があります。</translation>
    </message>
    <message>
        <source>Theoretical occupancy</source>
        <translation>理論占有率</translation>
    </message>
    <message>
        <source>This kernel needs host code that GPU Lab provides, so it has no program of its own.</source>
        <translation>このカーネルはGPU Labが用意するホストコードを必要とするため、単独のプログラムはありません。</translation>
    </message>
    <message>
        <source>The streams never overlap.</source>
        <translation>ストリームは一度も重なっていません。</translation>
    </message>
    <message>
        <source>%1 on line %2 uses pageable memory, which can make the host wait. Allocate it with cudaMallocHost.</source>
        <translation>%2行目の%1はページング可能メモリを使うため、ホストが待たされることがあります。cudaMallocHostで確保してください。</translation>
    </message>
    <message>
        <source>Starting CUDA took another %1, in %2.</source>
        <translation>このほかにCUDAの初期化（%2の中）に%1かかりました。</translation>
    </message>
    <message>
        <source>%1, pageable</source>
        <translation>%1（ページング可能）</translation>
    </message>
    <message>
        <source>The GPU&apos;s work spans %1 from first to last.</source>
        <translation>GPUの処理は最初から最後まで%1です。</translation>
    </message>
    <message>
        <source>Kernels %1, copying while no kernel runs %2, other CUDA calls %3, the host&apos;s own code %4.</source>
        <translation>カーネル %1、カーネルと重ならない転送 %2、その他のCUDA呼び出し %3、ホストコード %4。</translation>
    </message>
    <message>
        <source>Its work on the GPU spans %1 against %2.</source>
        <translation>GPUの処理の最初から最後までは%1で、この実行では%2です。</translation>
    </message>
    <message>
        <source>The program finished on the GPU. Only the simulator looks for bugs.</source>
        <translation>プログラムはGPUで最後まで実行されました。バグを調べるのはシミュレータだけです。</translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation>途中で停止しました。</translation>
    </message>
    <message>
        <source>The power limit cut the clock from %1 to %2 MHz.</source>
        <translation>電力の上限により、クロックは%1 MHzから%2 MHzに下がりました。</translation>
    </message>
    <message>
        <source>Heat cut the clock from %1 to %2 MHz.</source>
        <translation>高温により、クロックは%1 MHzから%2 MHzに下がりました。</translation>
    </message>
    <message>
        <source>Peak power: %1 W.</source>
        <translation>最大電力：%1 W。</translation>
    </message>
    <message>
        <source>Stopped early. So far: %1</source>
        <translation>途中で停止しました。ここまでの結果：%1</translation>
    </message>
    <message>
        <source>Since the answer is over a limit, no case earns points.</source>
        <translation>解答が上限を超えているため、どのケースも得点になりません。</translation>
    </message>
    <message>
        <source>✓ passed · △ right, but over a limit · ✗ failed · — not run. An answer with any △ keeps only the exercise&apos;s over-limit share of its points.</source>
        <translation>✓ 合格 · △ 正しいが上限超過 · ✗ 不合格 · — 未実行。△が1つでもある解答は、演習のover-limitの割合しか得点になりません。</translation>
    </message>
</context>
</TS>
