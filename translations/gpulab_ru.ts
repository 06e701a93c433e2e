<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Experiments</name>
    <message>
        <source>CPU, three loops</source>
        <translation>CPU, три цикла</translation>
    </message>
    <message>
        <source>The definition, written out: one core, one element at a time</source>
        <translation>Прямо по определению: одно ядро процессора, элемент за элементом</translation>
    </message>
    <message>
        <source>The inner loop walks down a column of B, so it uses one float from each cache line that it fetches.</source>
        <translation>Внутренний цикл идёт по столбцу B, поэтому из каждой прочитанной строки кэша используется лишь одно число.</translation>
    </message>
    <message>
        <source>CPU, blocks and threads</source>
        <translation>CPU, блоки и потоки</translation>
    </message>
    <message>
        <source>Walk along rows, in blocks that fit the cache, on every core</source>
        <translation>Идём вдоль строк, блоками по размеру кэша, на всех ядрах</translation>
    </message>
    <message>
        <source>Whole cache lines are used, the inner loop becomes vector instructions, and each core takes its own band of rows.</source>
        <translation>Строки кэша используются целиком, внутренний цикл векторизуется, а каждое ядро процессора берёт свою полосу строк.</translation>
    </message>
    <message>
        <source>CPU, OpenBLAS</source>
        <translation>CPU, OpenBLAS</translation>
    </message>
    <message>
        <source>Call a tuned library: the fair opponent for a GPU</source>
        <translation>Оптимизированная библиотека — достойный соперник для GPU</translation>
    </message>
    <message>
        <source>OpenBLAS repacks the matrices for the cache and keeps a tile of C in vector registers.</source>
        <translation>OpenBLAS переупаковывает матрицы под кэш и держит тайл C в векторных регистрах.</translation>
    </message>
    <message>
        <source>One thread per element</source>
        <translation>Поток на элемент</translation>
    </message>
    <message>
        <source>The two outer loops become a grid of threads</source>
        <translation>Два внешних цикла превращаются в сетку потоков</translation>
    </message>
    <message>
        <source>Thousands of elements are computed at once, but every multiply-add still needs two loads from global memory.</source>
        <translation>Тысячи элементов считаются одновременно, но на каждое умножение со сложением всё ещё нужны два чтения из глобальной памяти.</translation>
    </message>
    <message>
        <source>Shared-memory tiles</source>
        <translation>Тайлы в разделяемой памяти</translation>
    </message>
    <message>
        <source>A block loads each tile once, and all its threads reuse it</source>
        <translation>Блок читает тайл один раз, а пользуются им все его потоки</translation>
    </message>
    <message>
        <source>With 16×16 tiles, each value from global memory serves 16 threads, so there are 16 times fewer global loads.</source>
        <translation>При тайлах 16×16 каждым значением из глобальной памяти пользуются 16 потоков, поэтому чтений из неё в 16 раз меньше.</translation>
    </message>
    <message>
        <source>Register tiles</source>
        <translation>Тайлы в регистрах</translation>
    </message>
    <message>
        <source>Each thread computes 8×8 elements in its registers</source>
        <translation>Каждый поток считает 8×8 элементов в своих регистрах</translation>
    </message>
    <message>
        <source>Shared memory was the limit: two reads for each multiply-add. Now 16 reads feed 64 of them.</source>
        <translation>Узким местом была разделяемая память: два чтения на каждое умножение со сложением. Теперь 16 чтений хватает на 64 такие операции.</translation>
    </message>
    <message>
        <source>Wide loads</source>
        <translation>Векторное чтение</translation>
    </message>
    <message>
        <source>Each load moves four floats at once</source>
        <translation>Одна команда читает сразу четыре числа</translation>
    </message>
    <message>
        <source>A quarter as many load instructions leaves more turns for arithmetic. In global memory this works only when the row length is a multiple of four.</source>
        <translation>Команд чтения вчетверо меньше, и больше тактов остаётся арифметике. В глобальной памяти это работает, только если длина строки кратна четырём.</translation>
    </message>
    <message>
        <source>Double buffering</source>
        <translation>Двойная буферизация</translation>
    </message>
    <message>
        <source>Fetch the next tile while multiplying this one</source>
        <translation>Читаем следующий тайл, пока умножается текущий</translation>
    </message>
    <message>
        <source>The wait for global memory hides behind arithmetic, and with two sets of tiles one barrier a step is enough.</source>
        <translation>Задержка глобальной памяти скрывается за вычислениями, а с двумя наборами тайлов хватает одного барьера на шаг.</translation>
    </message>
    <message>
        <source>Tensor cores, BF16</source>
        <translation>Тензорные ядра, BF16</translation>
    </message>
    <message>
        <source>A warp multiplies 16×16 pieces on the tensor cores</source>
        <translation>Варп умножает фрагменты 16×16 на тензорных ядрах</translation>
    </message>
    <message>
        <source>One instruction does thousands of multiply-adds. The price is precision: inputs keep 8 significant bits instead of 24.</source>
        <translation>Одна команда выполняет тысячи умножений со сложением. Платить приходится точностью: у входных чисел остаётся 8 значащих бит вместо 24.</translation>
    </message>
    <message>
        <source>cuBLAS</source>
        <translation>cuBLAS</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library, in full FP32</source>
        <translation>Библиотека NVIDIA с полной точностью FP32</translation>
    </message>
    <message>
        <source>cuBLAS uses the same ideas, and picks from many kernels the one tuned for this size and this GPU.</source>
        <translation>cuBLAS использует те же приёмы и выбирает из множества ядер то, которое настроено под этот размер и этот GPU.</translation>
    </message>
    <message>
        <source>Matrix multiply</source>
        <translation>Умножение матриц</translation>
    </message>
    <message>
        <source>Reuse data</source>
        <translation>Повторное использование данных</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>По порядку</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайные</translation>
    </message>
    <message>
        <source>Rows, m</source>
        <translation>Строки, m</translation>
    </message>
    <message>
        <source>Columns, n</source>
        <translation>Столбцы, n</translation>
    </message>
    <message>
        <source>Depth, k</source>
        <translation>Глубина, k</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Размер тайла</translation>
    </message>
    <message>
        <source>Classic 1024</source>
        <translation>Классика: 1024</translation>
    </message>
    <message>
        <source>Tiny 4×4</source>
        <translation>Крошечный: 4×4</translation>
    </message>
    <message>
        <source>Small 256</source>
        <translation>Малый: 256</translation>
    </message>
    <message>
        <source>Large 4096</source>
        <translation>Большой: 4096</translation>
    </message>
    <message>
        <source>Odd 4097</source>
        <translation>Нечётный: 4097</translation>
    </message>
    <message>
        <source>CPU, two loops</source>
        <translation>CPU, два цикла</translation>
    </message>
    <message>
        <source>Reads run along a row, but each write lands on another cache line.</source>
        <translation>Чтение идёт вдоль строки, но каждая запись попадает в другую строку кэша.</translation>
    </message>
    <message>
        <source>Move blocks that fit the cache, on every core</source>
        <translation>Переносим блоками по размеру кэша, на всех ядрах</translation>
    </message>
    <message>
        <source>Each cache line is used in full before it is evicted, and several cores draw more memory bandwidth than one.</source>
        <translation>Каждая строка кэша используется целиком до вытеснения, а несколько ядер процессора обмениваются с памятью быстрее, чем одно.</translation>
    </message>
    <message>
        <source>Mistake: one-row launch</source>
        <translation>Ошибка: одномерный запуск</translation>
    </message>
    <message>
        <source>A correct kernel, launched in one dimension</source>
        <translation>Ядро без ошибок, но запуск одномерный</translation>
    </message>
    <message>
        <source>In a one-dimensional launch y is 0 in every thread, so only the first row is moved. The rest of the output keeps whatever it held before.</source>
        <translation>При одномерном запуске координата y равна 0 во всех потоках, поэтому переносится только первая строка. В остальной части результата остаётся то, что там было раньше.</translation>
    </message>
    <message>
        <source>The two loops become a grid of threads</source>
        <translation>Два цикла превращаются в сетку потоков</translation>
    </message>
    <message>
        <source>A warp&apos;s reads are coalesced into a few 32-byte sectors, but its writes are a row apart and each touches a sector of its own.</source>
        <translation>Чтения варпа объединяются и укладываются в несколько 32-байтных секторов, а записи отстоят друг от друга на строку, и каждая попадает в отдельный сектор.</translation>
    </message>
    <message>
        <source>Shared tile</source>
        <translation>Тайл в разделяемой памяти</translation>
    </message>
    <message>
        <source>Turn each tile in shared memory, so that writes are coalesced too</source>
        <translation>Транспонируем тайл в разделяемой памяти, чтобы объединить и записи</translation>
    </message>
    <message>
        <source>A warp now writes 32 neighbouring elements: 4 sectors instead of 32. But it reads a column of the tile, which lies in a single bank.</source>
        <translation>Теперь варп пишет 32 соседних элемента: 4 сектора вместо 32. Но читает он столбец тайла, который целиком лежит в одном банке.</translation>
    </message>
    <message>
        <source>Padded tile</source>
        <translation>Тайл с лишним столбцом</translation>
    </message>
    <message>
        <source>One spare column removes the bank conflict</source>
        <translation>Один лишний столбец устраняет конфликт банков</translation>
    </message>
    <message>
        <source>With 33 elements to a row, a column of the tile lies in 32 different banks, and is read in one pass instead of 32.</source>
        <translation>Когда в строке 33 элемента, столбец тайла лежит в 32 разных банках и читается за один проход (wavefront) вместо 32.</translation>
    </message>
    <message>
        <source>Tuned 64×64 tile</source>
        <translation>Подобранный тайл 64×64</translation>
    </message>
    <message>
        <source>Larger tiles, taken in the order of the output</source>
        <translation>Берём тайлы крупнее и обходим их в порядке записи результата</translation>
    </message>
    <message>
        <source>Each thread has eight loads in flight instead of four, and blocks that run together write to the same rows of the output.</source>
        <translation>Каждый поток ведёт сразу восемь чтений вместо четырёх, а одновременно работающие блоки пишут в одни и те же строки результата.</translation>
    </message>
    <message>
        <source>cuBLAS geam</source>
        <translation>cuBLAS geam</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library</source>
        <translation>Библиотека NVIDIA</translation>
    </message>
    <message>
        <source>The library meets the same limit as our kernels: the bandwidth of global memory.</source>
        <translation>Библиотека упирается в тот же предел, что и наши ядра: в пропускную способность глобальной памяти.</translation>
    </message>
    <message>
        <source>Plain copy (the limit)</source>
        <translation>Копирование (предел)</translation>
    </message>
    <message>
        <source>Move the same bytes without transposing them</source>
        <translation>Переносим те же байты без транспонирования</translation>
    </message>
    <message>
        <source>A transpose has to read and write every byte once, so on a large matrix a plain copy shows the best that it can hope for.</source>
        <translation>При транспонировании каждый байт нужно прочитать и записать, поэтому на большой матрице простое копирование показывает предел возможного.</translation>
    </message>
    <message>
        <source>Matrix transpose</source>
        <translation>Транспонирование</translation>
    </message>
    <message>
        <source>Coalesce memory access</source>
        <translation>Объединённый доступ к памяти</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Задачка</translation>
    </message>
    <message>
        <source>Block width</source>
        <translation>Ширина блока</translation>
    </message>
    <message>
        <source>Block height</source>
        <translation>Высота блока</translation>
    </message>
    <message>
        <source>Classic 5×5</source>
        <translation>Классика: 5×5</translation>
    </message>
    <message>
        <source>Small 12×7</source>
        <translation>Малый: 12×7</translation>
    </message>
    <message>
        <source>Medium 2048</source>
        <translation>Средний: 2048</translation>
    </message>
    <message>
        <source>Large 8192</source>
        <translation>Большой: 8192</translation>
    </message>
    <message>
        <source>Odd 8191×8193</source>
        <translation>Нечёт. 8191×8193</translation>
    </message>
    <message>
        <source>Huge 16384</source>
        <translation>Огромный: 16384</translation>
    </message>
    <message>
        <source>CPU, one loop</source>
        <translation>CPU, один цикл</translation>
    </message>
    <message>
        <source>GAP&apos;s generator: each value is the sum of two earlier ones</source>
        <translation>Генератор GAP: каждое значение — сумма двух из предыдущих</translation>
    </message>
    <message>
        <source>A draw is one addition, but it needs the draws before it, so the job looks serial.</source>
        <translation>На новое значение уходит одно сложение, но для него нужны предыдущие значения, поэтому задача кажется последовательной.</translation>
    </message>
    <message>
        <source>CPU, jumps and threads</source>
        <translation>CPU, прыжки и потоки</translation>
    </message>
    <message>
        <source>Each core jumps ahead to its own part of the sequence</source>
        <translation>Каждое ядро процессора сразу переходит к своей части последовательности</translation>
    </message>
    <message>
        <source>The generator is linear, so a jump of n draws takes about log n products of polynomials.</source>
        <translation>Генератор линеен, поэтому прыжок на n значений требует около log n умножений многочленов.</translation>
    </message>
    <message>
        <source>One thread</source>
        <translation>Один поток</translation>
    </message>
    <message>
        <source>The CPU&apos;s loop, moved to the GPU as it is</source>
        <translation>Цикл для CPU, перенесённый на GPU без изменений</translation>
    </message>
    <message>
        <source>One GPU thread is far slower than one CPU core. A GPU is fast only when many thousands of threads share the work.</source>
        <translation>Один поток GPU намного медленнее ядра процессора. GPU быстр, только когда работу делят многие тысячи потоков.</translation>
    </message>
    <message>
        <source>Mistake: stuck index</source>
        <translation>Ошибка: индекс не растёт</translation>
    </message>
    <message>
        <source>The position is passed by value</source>
        <translation>Позиция передаётся по значению</translation>
    </message>
    <message>
        <source>Each draw moves only its own copy of p, so the same word is added again and again. The output is an arithmetic progression.</source>
        <translation>Каждый вызов сдвигает лишь свою копию p, поэтому снова и снова прибавляется одно и то же слово. Получается арифметическая прогрессия.</translation>
    </message>
    <message>
        <source>A stream per thread</source>
        <translation>Генератор на каждый поток</translation>
    </message>
    <message>
        <source>Every thread runs a generator of its own, from its own seed</source>
        <translation>У каждого потока свой генератор со своим зерном</translation>
    </message>
    <message>
        <source>No thread needs another&apos;s values, and its 55 words fit in registers. The price is a sequence that differs from GAP&apos;s.</source>
        <translation>Потоку не нужны чужие значения, а его 55 слов помещаются в регистры. Зато последовательность получается не та, что у GAP.</translation>
    </message>
    <message>
        <source>Mistake: same seed</source>
        <translation>Ошибка: одно зерно</translation>
    </message>
    <message>
        <source>Every thread starts from the same seed</source>
        <translation>Все потоки начинают с одного зерна</translation>
    </message>
    <message>
        <source>All threads then draw the same 451 values, so each value appears 32 times in a row, and every warp repeats the first.</source>
        <translation>Все потоки выдают одну и ту же цепочку из 451 значения: каждое идёт 32 раза подряд, а каждый варп повторяет первый.</translation>
    </message>
    <message>
        <source>Jump ahead</source>
        <translation>Прыжок вперёд</translation>
    </message>
    <message>
        <source>Each warp jumps to its own part of GAP&apos;s one sequence</source>
        <translation>Каждый варп сразу переходит к своей части единой последовательности GAP</translation>
    </message>
    <message>
        <source>Powers of t carry a warp to any place in a few steps, and from there it draws many values at a time. The output is GAP&apos;s, bit for bit.</source>
        <translation>С помощью степеней t варп за несколько шагов попадает в любое место последовательности и дальше выдаёт много значений сразу. Результат совпадает с GAP бит в бит.</translation>
    </message>
    <message>
        <source>cuRAND Philox</source>
        <translation>cuRAND Philox</translation>
    </message>
    <message>
        <source>Philox computes each value from its place alone, so nothing is serial. The limit is the bandwidth of global memory.</source>
        <translation>Philox вычисляет значение прямо по его номеру, так что последовательной части нет. Предел — пропускная способность глобальной памяти.</translation>
    </message>
    <message>
        <source>Random numbers</source>
        <translation>Случайные числа</translation>
    </message>
    <message>
        <source>Split a serial job</source>
        <translation>Как распараллелить цепочку</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>Values below</source>
        <translation>Значения меньше</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Classic, 0 to 99</source>
        <translation>Классика: 0–99</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Игральная кость</translation>
    </message>
    <message>
        <source>Far ahead</source>
        <translation>Далеко вперёд</translation>
    </message>
    <message>
        <source>Large 2²⁸</source>
        <translation>Большой: 2²⁸</translation>
    </message>
    <message>
        <source>CPU, trial division</source>
        <translation>CPU, пробное деление</translation>
    </message>
    <message>
        <source>Divide each number by each prime, on one core</source>
        <translation>Делим каждое число на каждое простое, на одном ядре процессора</translation>
    </message>
    <message>
        <source>Half of the numbers leave the loop at 2, but a rough number is divided by every prime.</source>
        <translation>Половина чисел отсеивается уже на двойке, но грубое число приходится делить на все простые.</translation>
    </message>
    <message>
        <source>CPU, sieve and threads</source>
        <translation>CPU, решето и потоки</translation>
    </message>
    <message>
        <source>Strike out multiples with repeating patterns of bits, on every core</source>
        <translation>Вычёркиваем кратные периодическими битовыми масками, на всех ядрах</translation>
    </message>
    <message>
        <source>Nothing is divided, and one vector instruction strikes out multiples among hundreds of numbers.</source>
        <translation>Делений нет, а одна векторная команда вычёркивает кратные среди сотен чисел.</translation>
    </message>
    <message>
        <source>CPU, Legendre&apos;s formula</source>
        <translation>CPU, формула Лежандра</translation>
    </message>
    <message>
        <source>Count the multiples without looking at any number</source>
        <translation>Считаем кратные, не перебирая сами числа</translation>
    </message>
    <message>
        <source>Inclusion and exclusion has a term for each product of primes, however long the range. On a long range with few primes it beats every kernel; with many, the terms explode.</source>
        <translation>В формуле включений и исключений на каждое произведение простых приходится одно слагаемое, каким бы длинным ни был диапазон. Когда диапазон длинный, а простых мало, она обгоняет любое ядро; когда много, число слагаемых растёт лавинообразно.</translation>
    </message>
    <message>
        <source>Primes in global memory</source>
        <translation>Простые в глоб. памяти</translation>
    </message>
    <message>
        <source>The classic launch: 32 blocks of 29 threads, each with its own share</source>
        <translation>Классический запуск: 32 блока по 29 потоков, у каждого свой отрезок</translation>
    </message>
    <message>
        <source>928 threads share the range. That usually beats one CPU core today, though an H100 has room for 270,336.</source>
        <translation>Диапазон делят 928 потоков. Сегодня это обычно быстрее одного ядра процессора, хотя H100 вмещает 270 336 потоков.</translation>
    </message>
    <message>
        <source>Primes in shared memory</source>
        <translation>Простые в разд. памяти</translation>
    </message>
    <message>
        <source>Each block keeps its own copy of the primes</source>
        <translation>Каждый блок держит свою копию простых чисел</translation>
    </message>
    <message>
        <source>The GeForce 8400 GS had no cache for global memory, so this helped. Today the primes stay in the L1 cache, which is the same hardware as shared memory, so the copy gains nothing.</source>
        <translation>У GeForce 8400 GS не было кэша глобальной памяти, и это помогало. Сегодня простые лежат в кэше L1, а он и разделяемая память — физически одно и то же, так что копия ничего не даёт.</translation>
    </message>
    <message>
        <source>Fill the chip</source>
        <translation>Полная загрузка GPU</translation>
    </message>
    <message>
        <source>Launch as many threads as the GPU can hold</source>
        <translation>Запускаем столько потоков, сколько вмещает GPU</translation>
    </message>
    <message>
        <source>Every multiprocessor now has warps to run while others wait. But a warp stays in the loop until its last lane leaves.</source>
        <translation>Теперь у каждого мультипроцессора есть варпы, готовые работать, пока другие ждут. Но варп остаётся в цикле, пока из него не выйдет последний поток.</translation>
    </message>
    <message>
        <source>No division</source>
        <translation>Без деления</translation>
    </message>
    <message>
        <source>Multiply by each prime&apos;s inverse instead of dividing</source>
        <translation>Вместо деления умножаем на обратный элемент</translation>
    </message>
    <message>
        <source>A GPU has no instruction that divides whole numbers, so each remainder takes dozens. A multiplication and a comparison take a few.</source>
        <translation>У GPU нет команды целочисленного деления, и на каждый остаток уходят десятки команд. На умножение и сравнение — лишь несколько.</translation>
    </message>
    <message>
        <source>Bit sieve</source>
        <translation>Битовое решето</translation>
    </message>
    <message>
        <source>Lay repeating patterns of multiples over each other, and count the gaps</source>
        <translation>Накладываем периодические маски кратных и считаем невычеркнутые числа</translation>
    </message>
    <message>
        <source>One load and one OR deal with 120 numbers, the patterns stay in the cache, and no lane waits for another.</source>
        <translation>Одно чтение и одно ИЛИ обрабатывают 120 чисел, маски остаются в кэше, и потоки варпа не ждут друг друга.</translation>
    </message>
    <message>
        <source>The same in Java</source>
        <translation>То же на Java</translation>
    </message>
    <message>
        <source>Classic, 9 digits</source>
        <translation>Классика: 9 цифр</translation>
    </message>
    <message>
        <source>Published for a GeForce 8400 GS and its host, with allocation and copies</source>
        <translation>Опубликовано для компьютера с GeForce 8400 GS, с учётом выделения памяти и передачи</translation>
    </message>
    <message>
        <source>Mobile 070</source>
        <translation>Номера 070</translation>
    </message>
    <message>
        <source>Mobile 080</source>
        <translation>Номера 080</translation>
    </message>
    <message>
        <source>Published for a computer of that time</source>
        <translation>Опубликовано для компьютера тех лет</translation>
    </message>
    <message>
        <source>Mobile 090</source>
        <translation>Номера 090</translation>
    </message>
    <message>
        <source>Up to 1,000</source>
        <translation>До 1 000</translation>
    </message>
    <message>
        <source>Up to 10¹²</source>
        <translation>До 10¹²</translation>
    </message>
    <message>
        <source>Rough numbers</source>
        <translation>Грубые числа</translation>
    </message>
    <message>
        <source>When the GPU loses</source>
        <translation>Когда GPU проигрывает</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Первое число</translation>
    </message>
    <message>
        <source>Primes below</source>
        <translation>Простые меньше</translation>
    </message>
    <message>
        <source>Add the items one after another, on one core</source>
        <translation>Складываем элементы по очереди, на одном ядре процессора</translation>
    </message>
    <message>
        <source>Each item is read once and added once, so the speed is that of memory.</source>
        <translation>Каждый элемент один раз читается и один раз прибавляется, так что скорость ограничена памятью.</translation>
    </message>
    <message>
        <source>CPU, threads</source>
        <translation>CPU, потоки</translation>
    </message>
    <message>
        <source>Each core adds its own part</source>
        <translation>Каждое ядро процессора складывает свою часть</translation>
    </message>
    <message>
        <source>Several cores draw more memory bandwidth than one.</source>
        <translation>Несколько ядер процессора читают память быстрее, чем одно.</translation>
    </message>
    <message>
        <source>The driver chooses</source>
        <translation>Выбирает драйвер</translation>
    </message>
    <message>
        <source>Give OpenCL no group size, and ask the kernel what it got</source>
        <translation>Не задаём размер группы и узнаём у ядра, что выбрал OpenCL</translation>
    </message>
    <message>
        <source>In OpenCL 1.2 the size must divide the number of items, so a large prime gets groups of one. A scalar argument only goes in: the size comes back through a buffer, and through printf, which was once an AMD extension.</source>
        <translation>В OpenCL 1.2 число элементов должно делиться на размер группы, поэтому при большом простом числе в группе остаётся один поток. Через скалярный аргумент ничего вернуть нельзя: размер мы получаем через буфер и через printf, который когда-то был расширением AMD.</translation>
    </message>
    <message>
        <source>Largest divisor</source>
        <translation>Наибольший делитель</translation>
    </message>
    <message>
        <source>Share the items equally among the fewest groups that can hold them</source>
        <translation>Делим элементы поровну между наименьшим числом групп</translation>
    </message>
    <message>
        <source>The size is the largest divisor of the number of items, up to the capacity. It leaps about as that number changes, and a group of one leaves 31 of a warp&apos;s 32 lanes idle.</source>
        <translation>Размер группы — наибольший делитель числа элементов, не превышающий вместимости. С изменением этого числа он резко скачет, а в группе из одного потока неактивен 31 поток варпа из 32.</translation>
    </message>
    <message>
        <source>Round up and guard</source>
        <translation>Округление вверх и проверка</translation>
    </message>
    <message>
        <source>Launch full groups, and let the spare threads add zero</source>
        <translation>Запускаем полные группы, а лишние потоки прибавляют ноль</translation>
    </message>
    <message>
        <source>If the capacity is a multiple of 32, only the last group has idle lanes, whatever the number of items.</source>
        <translation>Если вместимость кратна 32, при любом числе элементов неактивные потоки есть только в последней группе.</translation>
    </message>
    <message>
        <source>Grid stride, wide loads</source>
        <translation>Шаг по сетке</translation>
    </message>
    <message>
        <source>Launch one full wave, and let each thread add many items</source>
        <translation>Запускаем одну полную волну, и каждый поток складывает много элементов</translation>
    </message>
    <message>
        <source>Barriers and atomics happen once for thousands of items, and each load brings four, so only memory sets the speed.</source>
        <translation>Барьеры и атомарные операции нужны один раз на тысячи элементов, а читаются элементы сразу по четыре, так что скорость ограничена только памятью.</translation>
    </message>
    <message>
        <source>Move as many bytes without adding them</source>
        <translation>Переносим столько же байтов, не складывая</translation>
    </message>
    <message>
        <source>Reading and writing half of the items moves as many bytes as reading them all. A sum can come out a little ahead, since memory need not switch between reads and writes.</source>
        <translation>При копировании половины элементов через память проходит столько же байтов, сколько при чтении всех. Суммирование может оказаться чуть быстрее: памяти не надо переключаться между чтением и записью.</translation>
    </message>
    <message>
        <source>Work-group size</source>
        <translation>Размер рабочей группы</translation>
    </message>
    <message>
        <source>Keep the machine full</source>
        <translation>Как загрузить весь GPU</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Элементы</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Вместимость</translation>
    </message>
    <message>
        <source>Classic prime</source>
        <translation>Простое число</translation>
    </message>
    <message>
        <source>Round 2²⁴</source>
        <translation>Круглое: 2²⁴</translation>
    </message>
    <message>
        <source>Groups of 94</source>
        <translation>Группы по 94</translation>
    </message>
    <message>
        <source>Small 1,000</source>
        <translation>Малый: 1 000</translation>
    </message>
    <message>
        <source>Prime 1,009</source>
        <translation>Простое: 1 009</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>Ваше ядро</translation>
    </message>
    <message>
        <source>Asynchronous copies</source>
        <translation>Асинхронное копирование</translation>
    </message>
    <message>
        <source>Copy tiles straight to shared memory, and read operands one step ahead</source>
        <translation>Копируем тайлы прямо в разделяемую память и читаем операнды на шаг вперёд</translation>
    </message>
    <message>
        <source>Copy engine and wgmma</source>
        <translation>Блок TMA и wgmma</translation>
    </message>
    <message>
        <source>A copy engine brings the tiles, and four warps multiply as one</source>
        <translation>Тайлы доставляет блок TMA, а четыре варпа умножают сообща</translation>
    </message>
    <message>
        <source>No thread loads an input or works out its address. The inputs are rounded to BF16 beforehand, with B transposed, which also halves the traffic.</source>
        <translation>Сами потоки не читают входные данные и не вычисляют их адреса. Данные заранее округлены до BF16, что вдвое сокращает обмен, а B транспонирована.</translation>
    </message>
    <message>
        <source>Producer and consumers</source>
        <translation>Производитель и потребители</translation>
    </message>
    <message>
        <source>One thread only fetches, and the others only multiply</source>
        <translation>Один поток только подаёт данные, остальные только умножают</translation>
    </message>
    <message>
        <source>No barrier stops the whole block, and the next product starts before the last has ended. Blocks stay for many tiles, taken in an order that suits the L2 cache.</source>
        <translation>Барьеров на весь блок больше нет, и следующее умножение начинается до конца предыдущего. Каждый блок обрабатывает много тайлов в порядке, удобном для кэша L2.</translation>
    </message>
    <message>
        <source>Asynchronous stores</source>
        <translation>Асинхронная запись</translation>
    </message>
    <message>
        <source>The copy engine also writes the results</source>
        <translation>Результаты тоже записывает блок TMA</translation>
    </message>
    <message>
        <source>The tensor cores stand still while a tile of C is stored. Handing it to the engine shortens that pause.</source>
        <translation>Пока записывается тайл C, тензорные ядра простаивают. Если поручить запись блоку TMA, пауза становится короче.</translation>
    </message>
    <message>
        <source>FP32 on tensor cores</source>
        <translation>FP32 на тензорных ядрах</translation>
    </message>
    <message>
        <source>Split each float in two, and add three tensor-core products</source>
        <translation>Разбиваем каждое число на две части и складываем три произведения, вычисленные на тензорных ядрах</translation>
    </message>
    <message>
        <source>Tensor cores are so much faster that three products, and the splitting, take less time than one in FP32.</source>
        <translation>Тензорные ядра настолько быстрее, что три произведения вместе с разбиением занимают меньше времени, чем одно в FP32.</translation>
    </message>
    <message>
        <source>cuBLAS, BF16</source>
        <translation>cuBLAS, BF16</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library, on the tensor cores</source>
        <translation>Библиотека NVIDIA на тензорных ядрах</translation>
    </message>
    <message>
        <source>It gets the same BF16 inputs as our wgmma kernels, so it is their fair opponent.</source>
        <translation>Она получает те же данные в BF16, что и наши ядра с wgmma, поэтому сравнение честное.</translation>
    </message>
    <message>
        <source>Aligned writes</source>
        <translation>Выровненная запись</translation>
    </message>
    <message>
        <source>Cut each row of the output where a sector begins</source>
        <translation>Делим каждую строку результата по границам секторов</translation>
    </message>
    <message>
        <source>If the height is not a multiple of 8, neighbouring blocks would each write part of a sector. Shifting the cut lets them write whole ones; at other heights nothing changes.</source>
        <translation>Если высота не кратна 8, соседние блоки записывали бы один сектор по частям. Сдвиг границы позволяет писать секторы целиком; при другой высоте ничего не меняется.</translation>
    </message>
    <message>
        <source>Many short blocks</source>
        <translation>Много коротких блоков</translation>
    </message>
    <message>
        <source>Give each block one short stretch, in order</source>
        <translation>Даём каждому блоку один короткий отрезок, по порядку</translation>
    </message>
    <message>
        <source>Blocks that run together read neighbouring memory, and a multiprocessor that is faster simply takes more blocks.</source>
        <translation>Одновременно работающие блоки читают соседние участки памяти, а более быстрый мультипроцессор просто берёт больше блоков.</translation>
    </message>
    <message>
        <source>Your matrix</source>
        <translation>Ваша матрица</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Свёртка</translation>
    </message>
    <message>
        <source>Share with the neighbours</source>
        <translation>Общие данные соседних потоков</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Emboss</source>
        <translation>Рельеф</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Размытие</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <translation>Резкость</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Контуры</translation>
    </message>
    <message>
        <source>A landscape</source>
        <translation>Пейзаж</translation>
    </message>
    <message>
        <source>Your picture</source>
        <translation>Ваше изображение</translation>
    </message>
    <message>
        <source>Small 64, blurred</source>
        <translation>Малый: 64, размытие</translation>
    </message>
    <message>
        <source>CPU, four loops</source>
        <translation>CPU, четыре цикла</translation>
    </message>
    <message>
        <source>Each of the 25 products first asks whether its pixel lies inside the picture.</source>
        <translation>Перед каждым из 25 умножений проверяется, лежит ли пиксель внутри изображения.</translation>
    </message>
    <message>
        <source>CPU, rows and threads</source>
        <translation>CPU, строки и потоки</translation>
    </message>
    <message>
        <source>Add whole shifted rows, on every core</source>
        <translation>Складываем сдвинутые строки целиком, на всех ядрах</translation>
    </message>
    <message>
        <source>The inner loop has no test left, so it becomes vector instructions.</source>
        <translation>Во внутреннем цикле не остаётся проверок, и он векторизуется.</translation>
    </message>
    <message>
        <source>One thread per pixel</source>
        <translation>Поток на пиксель</translation>
    </message>
    <message>
        <source>Each thread makes 50 loads from global memory: 25 pixels and 25 weights.</source>
        <translation>Каждый поток читает из глобальной памяти 50 значений: 25 пикселей и 25 весов.</translation>
    </message>
    <message>
        <source>Constant memory</source>
        <translation>Константная память</translation>
    </message>
    <message>
        <source>The filter moves into constant memory</source>
        <translation>Переносим фильтр в константную память</translation>
    </message>
    <message>
        <source>All threads want the same weight at the same time, and the multiply-add takes it straight from there. Half of the loads are gone.</source>
        <translation>Всем потокам одновременно нужен один и тот же вес, и команда умножения со сложением берёт его прямо из константной памяти. Чтений становится вдвое меньше.</translation>
    </message>
    <message>
        <source>A tile and its halo</source>
        <translation>Тайл с гало</translation>
    </message>
    <message>
        <source>A block loads its pixels, and the border around them, into shared memory once</source>
        <translation>Блок один раз читает в разделяемую память свои пиксели и рамку вокруг них (гало)</translation>
    </message>
    <message>
        <source>Neighbours share most of their pixels, and the edge is tested once for each. Where the cache already did this, the gain is small.</source>
        <translation>Соседним потокам нужны в основном одни и те же пиксели, а выход за край проверяется один раз на пиксель. Если повторные чтения и раньше попадали в кэш, выигрыш невелик.</translation>
    </message>
    <message>
        <source>Patches in registers</source>
        <translation>Фрагменты в регистрах</translation>
    </message>
    <message>
        <source>Each thread computes 4×8 pixels, from wide loads</source>
        <translation>Каждый поток считает 4×8 пикселей и читает их векторно</translation>
    </message>
    <message>
        <source>A row that is loaded once serves up to 20 pixels, so memory and no longer the loads set the pace.</source>
        <translation>Прочитанный один раз отрезок строки идёт в расчёт до 20 пикселей, и скорость ограничена уже памятью, а не числом чтений.</translation>
    </message>
    <message>
        <source>Read and write as many bytes, and compute nothing</source>
        <translation>Читаем и записываем столько же байтов, ничего не вычисляя</translation>
    </message>
    <message>
        <source>Every element must be read once and written once, so this is about as fast as any kernel can be.</source>
        <translation>Каждый элемент нужно один раз прочитать и один раз записать, так что заметно быстрее не будет работать ни одно ядро.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Гистограмма</translation>
    </message>
    <message>
        <source>Count without queueing</source>
        <translation>Подсчёт без очередей</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Равномерные</translation>
    </message>
    <message>
        <source>Skewed</source>
        <translation>С перекосом</translation>
    </message>
    <message>
        <source>All equal</source>
        <translation>Все одинаковые</translation>
    </message>
    <message>
        <source>Uniform 2²⁴</source>
        <translation>Равномерные 2²⁴</translation>
    </message>
    <message>
        <source>Skewed 2²⁴</source>
        <translation>С перекосом 2²⁴</translation>
    </message>
    <message>
        <source>All equal 2²⁴</source>
        <translation>Одинаковые 2²⁴</translation>
    </message>
    <message>
        <source>Small 4096</source>
        <translation>Малый: 4096</translation>
    </message>
    <message>
        <source>Count each byte in turn, on one core</source>
        <translation>Считаем байты по очереди, на одном ядре процессора</translation>
    </message>
    <message>
        <source>With one thread nothing can collide, but a run of equal bytes waits for the same counter.</source>
        <translation>Поток один, и конфликтов нет, но идущие подряд одинаковые байты ждут обновления одного и того же счётчика.</translation>
    </message>
    <message>
        <source>CPU, private bins</source>
        <translation>CPU, свои счётчики</translation>
    </message>
    <message>
        <source>Every core counts its own part in bins of its own</source>
        <translation>Каждое ядро процессора обрабатывает свою часть и ведёт свои счётчики</translation>
    </message>
    <message>
        <source>The cores meet only at the end, to add their bins. Four sets each keep equal bytes from waiting.</source>
        <translation>Счётчики всех ядер складываются только в конце. У каждого ядра по четыре набора, поэтому одинаковые байты не ждут друг друга.</translation>
    </message>
    <message>
        <source>Mistake: no atomics</source>
        <translation>Ошибка: без atomicAdd</translation>
    </message>
    <message>
        <source>Each thread adds 1 to its bin with ++</source>
        <translation>Каждый поток прибавляет 1 к счётчику через ++</translation>
    </message>
    <message>
        <source>Many threads read the same old count and all write back the same new one, so most bytes are never counted.</source>
        <translation>Многие потоки читают одно и то же старое значение и записывают одно и то же новое, так что большинство байтов не учитывается.</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>Атомарно в глоб. памяти</translation>
    </message>
    <message>
        <source>A thread for each byte, and atomicAdd for its bin</source>
        <translation>Каждый поток берёт один байт и увеличивает его счётчик через atomicAdd</translation>
    </message>
    <message>
        <source>No count is lost, but the whole GPU queues at 256 addresses, and at fewer still when the data are skewed.</source>
        <translation>Ничего не теряется, но весь GPU стоит в очереди к 256 адресам, а при перекосе в данных — к ещё меньшему их числу.</translation>
    </message>
    <message>
        <source>Bins for each block</source>
        <translation>Свои счётчики у блока</translation>
    </message>
    <message>
        <source>A block counts in shared memory, and adds its bins to the result once</source>
        <translation>Блок считает в разделяемой памяти и один раз прибавляет свои счётчики к итогу</translation>
    </message>
    <message>
        <source>Only the threads of one block compete, and they do so in memory that lies on their own multiprocessor.</source>
        <translation>За счётчики конкурируют только потоки одного блока, причём в памяти своего же мультипроцессора.</translation>
    </message>
    <message>
        <source>Each load brings 16 bytes</source>
        <translation>Читаем сразу по 16 байтов</translation>
    </message>
    <message>
        <source>A warp that loads single bytes gets only 32 for each wait. Now it gets 512.</source>
        <translation>Читая по байту, варп за одно обращение к памяти получал лишь 32 байта, а теперь получает 512.</translation>
    </message>
    <message>
        <source>Bins for each lane</source>
        <translation>Копия на поток варпа</translation>
    </message>
    <message>
        <source>Each lane counts in a copy that lies in its own bank</source>
        <translation>У каждого потока варпа своя копия счётчиков, лежащая в отдельном банке</translation>
    </message>
    <message>
        <source>The lanes of a warp never meet at a bin or in a bank, so every atomic takes one pass, whatever the data.</source>
        <translation>Потоки варпа никогда не попадают ни в один счётчик, ни в один банк, поэтому при любых данных атомарная операция выполняется за один проход.</translation>
    </message>
    <message>
        <source>CUB</source>
        <translation>CUB</translation>
    </message>
    <message>
        <source>Call NVIDIA&apos;s library of parallel algorithms</source>
        <translation>Библиотека параллельных алгоритмов NVIDIA</translation>
    </message>
    <message>
        <source>CUB comes with CUDA, and is tuned for each generation of GPU.</source>
        <translation>CUB поставляется с CUDA и настроена под каждое поколение GPU.</translation>
    </message>
    <message>
        <source>The tiles no longer pass through registers. Those now hold the next operands, so the arithmetic waits for no load. A card before compute capability 8.0 has no such copy, and only reads ahead.</source>
        <translation>Тайлы больше не проходят через регистры. В них теперь лежат следующие операнды, и арифметика не ждёт чтения. На картах с вычислительными возможностями ниже 8.0 такого копирования нет, и остаётся только упреждающее чтение.</translation>
    </message>
    <message>
        <source>Tiles to fit the shape</source>
        <translation>Тайлы по форме матриц</translation>
    </message>
    <message>
        <source>A rule chooses the tile from the shape and the number of multiprocessors</source>
        <translation>Размер тайла выбирается по форме матриц и числу мультипроцессоров</translation>
    </message>
    <message>
        <source>Large tiles reuse the most, but a small product has too few of them to go round. Smaller ones give every multiprocessor work.</source>
        <translation>В крупных тайлах данные используются повторно чаще, но при малых матрицах таких тайлов не хватает на все мультипроцессоры. С мелкими работа найдётся каждому.</translation>
    </message>
    <message>
        <source>Split k</source>
        <translation>Разбиение по k</translation>
    </message>
    <message>
        <source>Several blocks share a tile, each with its own stretch of k</source>
        <translation>Один тайл делят несколько блоков, каждый со своим отрезком k</translation>
    </message>
    <message>
        <source>A deep product with a small result has few tiles of any size. Cutting them along k fills the GPU, for the price of a launch that adds the parts.</source>
        <translation>Когда k велико, а результат мал, тайлов любого размера получается мало. Разбив их по k, мы загружаем весь GPU ценой ещё одного запуска, который складывает части.</translation>
    </message>
    <message>
        <source>A full last wave</source>
        <translation>Полная последняя волна</translation>
    </message>
    <message>
        <source>Only the tiles that are left over after the full waves are cut</source>
        <translation>Разбиваем только тайлы, оставшиеся после полных волн</translation>
    </message>
    <message>
        <source>With 288 tiles on 132 multiprocessors, most would idle through a third wave. Cutting those 24 tiles shares that wave among all.</source>
        <translation>При 288 тайлах на 132 мультипроцессорах большинство простаивало бы всю третью волну. Разбив оставшиеся 24 тайла, мы делим её между всеми.</translation>
    </message>
    <message>
        <source>BF16 for any shape</source>
        <translation>BF16 для любой формы</translation>
    </message>
    <message>
        <source>The same rule chooses tiles and cuts, and pairs of blocks can share a fetch</source>
        <translation>Тайлы и разбиение выбираются так же, а два блока могут читать общий тайл один раз</translation>
    </message>
    <message>
        <source>Tensor cores finish a tile so soon that idle multiprocessors cost even more here, and so does fetching the same tile twice.</source>
        <translation>Тензорные ядра считают тайл так быстро, что простой мультипроцессоров и повторное чтение того же тайла обходятся здесь ещё дороже.</translation>
    </message>
    <message>
        <source>Deep, k = 8192</source>
        <translation>Глубокий: k = 8192</translation>
    </message>
    <message>
        <source>Uneven waves 1536</source>
        <translation>Неполная волна: 1536</translation>
    </message>
    <message>
        <source>Carry a running sum, on one core</source>
        <translation>Накапливаем сумму на одном ядре процессора</translation>
    </message>
    <message>
        <source>One addition for each element is the least work there can be, but each waits for the one before.</source>
        <translation>Меньше одного сложения на элемент сделать нельзя, но каждое сложение ждёт предыдущего.</translation>
    </message>
    <message>
        <source>CPU, two passes</source>
        <translation>CPU, два прохода</translation>
    </message>
    <message>
        <source>Every core sums its parts, and then scans them from the sums before</source>
        <translation>Каждое ядро процессора суммирует свои части, а затем считает в них префиксные суммы, начиная с итога предыдущих</translation>
    </message>
    <message>
        <source>The input is read twice, but by all cores at once.</source>
        <translation>Входной массив читается дважды, зато всеми ядрами процессора сразу.</translation>
    </message>
    <message>
        <source>One block</source>
        <translation>Один блок</translation>
    </message>
    <message>
        <source>Add at distances 1, 2, 4 and so on in shared memory, 256 elements at a time</source>
        <translation>Берём по 256 элементов и складываем их в разделяемой памяти на расстояниях 1, 2, 4…</translation>
    </message>
    <message>
        <source>256 sums take only 8 rounds. But barriers work only within a block, so one multiprocessor does it all.</source>
        <translation>На 256 сумм уходит всего 8 шагов. Но барьеры действуют лишь внутри блока, и всё делает один мультипроцессор.</translation>
    </message>
    <message>
        <source>A launch for each distance</source>
        <translation>Запуск на каждый шаг</translation>
    </message>
    <message>
        <source>The end of a launch is a barrier for the whole GPU</source>
        <translation>Завершение ядра служит барьером для всего GPU</translation>
    </message>
    <message>
        <source>Every multiprocessor works, but a million elements are read and written 20 times over.</source>
        <translation>Работают все мультипроцессоры, но миллион элементов приходится прочитать и записать 20 раз.</translation>
    </message>
    <message>
        <source>Scan the totals</source>
        <translation>Суммы по итогам блоков</translation>
    </message>
    <message>
        <source>Blocks scan their own elements; their totals are scanned in turn, and added back</source>
        <translation>Блоки считают префиксные суммы своих элементов; затем то же делается с итогами блоков, и они прибавляются к элементам</translation>
    </message>
    <message>
        <source>The elements are read and written only twice, however many there are.</source>
        <translation>Элементы читаются и записываются лишь дважды, сколько бы их ни было.</translation>
    </message>
    <message>
        <source>One pass</source>
        <translation>Один проход</translation>
    </message>
    <message>
        <source>Each block publishes its total, and looks back at those before it</source>
        <translation>Каждый блок публикует свой итог и просматривает итоги предыдущих</translation>
    </message>
    <message>
        <source>The elements wait in registers while the block finds what comes before them, so each is read once and written once.</source>
        <translation>Пока блок узнаёт сумму предыдущих блоков, его элементы хранятся в регистрах, поэтому каждый читается и записывается один раз.</translation>
    </message>
    <message>
        <source>Prefix sum</source>
        <translation>Префиксная сумма</translation>
    </message>
    <message>
        <source>Let blocks work together</source>
        <translation>Совместная работа блоков</translation>
    </message>
    <message>
        <source>Classic 2²⁴</source>
        <translation>Классика: 2²⁴</translation>
    </message>
    <message>
        <source>Sectors of global memory</source>
        <translation>Секторы глобальной памяти</translation>
    </message>
    <message>
        <source>Banks of shared memory</source>
        <translation>Банки разделяемой памяти</translation>
    </message>
    <message>
        <source>A tile through shared memory</source>
        <translation>Тайл в разделяемой памяти</translation>
    </message>
    <message>
        <source>Tiles of a matrix multiply</source>
        <translation>Тайлы в умножении матриц</translation>
    </message>
    <message>
        <source>Counting into bins</source>
        <translation>Подсчёт гистограммы</translation>
    </message>
    <message>
        <source>skewed data</source>
        <translation>неравномерные данные</translation>
    </message>
    <message>
        <source>A warp at a branch</source>
        <translation>Варп на ветвлении</translation>
    </message>
    <message>
        <source>example</source>
        <translation>пример</translation>
    </message>
    <message>
        <source>moment</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>The launch and its index</source>
        <translation>Запуск и индекс</translation>
    </message>
    <message>
        <source>threads in a block</source>
        <translation>потоков в блоке</translation>
    </message>
    <message>
        <source>use blockIdx</source>
        <translation>учитывать blockIdx</translation>
    </message>
    <message>
        <source>round the grid up</source>
        <translation>округлять сетку вверх</translation>
    </message>
    <message>
        <source>guard with i &lt; n</source>
        <translation>проверять i &lt; n</translation>
    </message>
    <message>
        <source>A launch in two dimensions</source>
        <translation>Двумерный запуск</translation>
    </message>
    <message>
        <source>Host and device memory</source>
        <translation>Память хоста и устройства</translation>
    </message>
    <message>
        <source>copy b</source>
        <translation>передавать b</translation>
    </message>
    <message>
        <source>Blocks on multiprocessors</source>
        <translation>Блоки на мультипроцессорах</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>блоков</translation>
    </message>
    <message>
        <source>blocks that fit one SM</source>
        <translation>блоков на SM</translation>
    </message>
    <message>
        <source>Warps hide latency</source>
        <translation>Варпы скрывают задержку</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>варпов</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>задержка</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>раундов</translation>
    </message>
    <message>
        <source>A reduction tree</source>
        <translation>Дерево редукции</translation>
    </message>
    <message>
        <source>add neighbours</source>
        <translation>складывать соседей</translation>
    </message>
    <message>
        <source>A scan by doubling</source>
        <translation>Префиксная сумма удвоением</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>Start from this preset instead of the classic one</source>
        <translation>Взять этот набор параметров вместо классического</translation>
    </message>
    <message>
        <source>Change a parameter; may be repeated</source>
        <translation>Изменить параметр; можно повторять</translation>
    </message>
    <message>
        <source>Run only this variant, however slow; may be repeated</source>
        <translation>Запустить только этот вариант, даже медленный; можно повторять</translation>
    </message>
    <message>
        <source>Use this device instead of the default</source>
        <translation>Использовать это устройство вместо выбранного по умолчанию</translation>
    </message>
    <message>
        <source>Then hold each GPU variant this long, and log the temperature</source>
        <translation>Затем нагружать GPU каждым вариантом столько секунд и следить за температурой</translation>
    </message>
    <message>
        <source>The size of the picture</source>
        <translation>Размер изображения</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Вывести JSON</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Показать эту справку</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Показать версию</translation>
    </message>
    <message>
        <source>This command does not take %1.</source>
        <translation>Эта команда не принимает %1.</translation>
    </message>
    <message>
        <source>This command needs %1.</source>
        <translation>Этой команде нужно указать %1.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, not “%1”.</source>
        <translation>После --set нужно KEY=VALUE, а не «%1».</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Отношение</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Наше ядро</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>Аналог</translation>
    </message>
    <message>
        <source>Run an experiment and print its results</source>
        <translation>Провести эксперимент и вывести результаты</translation>
    </message>
    <message>
        <source>Save the window as a picture</source>
        <translation>Сохранить окно как изображение</translation>
    </message>
    <message>
        <source>List the experiments</source>
        <translation>Вывести список экспериментов</translation>
    </message>
    <message>
        <source>List the devices</source>
        <translation>Вывести список устройств</translation>
    </message>
    <message>
        <source>Record every preset and a heat test into a folder</source>
        <translation>Сохранить в папку замеры всех наборов параметров и тест нагрева</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>вычислительные возможности %1</translation>
    </message>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n поток</numerusform>
            <numerusform>%n потока</numerusform>
            <numerusform>%n потоков</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” was not expected here.</source>
        <translation>Лишний аргумент: «%1».</translation>
    </message>
    <message>
        <source>See gpulab --help.</source>
        <translation>См. gpulab --help.</translation>
    </message>
    <message>
        <source>Not recorded, because a variant was wrong or could not run.</source>
        <translation>Замер не сохранён: один из вариантов дал неверный результат или не запустился.</translation>
    </message>
    <message>
        <source>The picture&apos;s name must end in .png.</source>
        <translation>Имя файла изображения должно оканчиваться на .png.</translation>
    </message>
    <message>
        <source>A saved result is not run again, so it does not take %1.</source>
        <translation>Сохранённый результат не запускается заново, поэтому %1 здесь не подходит.</translation>
    </message>
    <message>
        <source>Answer of “%1”:</source>
        <translation>Ответ варианта «%1»:</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>«%1» — не команда и не файл.</translation>
    </message>
    <message>
        <source>There is no display for the window. “gpulab run matmul” works without one.</source>
        <translation>Нет дисплея для окна. Команда «gpulab run matmul» работает и без него.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>now</source>
        <translation>сейчас</translation>
    </message>
    <message>
        <source>vs best CPU,
with copies</source>
        <translation>к лучшему CPU,
с передачей</translation>
    </message>
    <message>
        <source>GPU kernel</source>
        <translation>Ядро GPU</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>With copies</source>
        <translation>С передачей</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Сохранённый замер</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Show changes from “%1”</source>
        <translation>Отличия от варианта «%1»</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Исходный код</translation>
    </message>
    <message>
        <source>Takes %1 at this size.</source>
        <translation>При этом размере выполняется за %1.</translation>
    </message>
    <message>
        <source>Takes %1 at this size, against %2 for “%3”: %4 the speed.</source>
        <translation>При этом размере выполняется за %1, а вариант «%3» — за %2: ускорение %4.</translation>
    </message>
    <message>
        <source>launched as %1</source>
        <translation>запуск: %1</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Verifying and timing each variant…</source>
        <translation>Идут проверка и замер вариантов…</translation>
    </message>
    <message>
        <source>Press Run to see the data</source>
        <translation>Нажмите «Запустить», чтобы увидеть данные</translation>
    </message>
    <message>
        <source>Every element was checked</source>
        <translation>Проверен каждый элемент</translation>
    </message>
    <message>
        <source>grey elements were never written</source>
        <translation>серые элементы не были записаны</translation>
    </message>
    <message>
        <source>orange elements are wrong</source>
        <translation>оранжевые элементы неверны</translation>
    </message>
    <message>
        <source>only a sample was kept; a variant that has just run here zooms to every element</source>
        <translation>сохранена только выборка; чтобы увидеть все элементы, запустите вариант на этом компьютере</translation>
    </message>
    <message>
        <source>This output is wrong</source>
        <translation>Этот результат неверен</translation>
    </message>
    <message>
        <source>Each element of C is a row of A times a column of B</source>
        <translation>Каждый элемент C — произведение строки A на столбец B</translation>
    </message>
    <message>
        <source>Point at an element of C to light its row and column. Scroll to zoom, drag to move.</source>
        <translation>Наведите указатель на элемент C, чтобы выделить его строку и столбец. Колесо — масштаб, перетаскивание — сдвиг.</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>выполняется…</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>ещё не запускался</translation>
    </message>
    <message>
        <source>Only the first row was transposed: no thread wrote the other elements</source>
        <translation>Транспонирована только первая строка: остальное не записал ни один поток</translation>
    </message>
    <message>
        <source>A plain copy leaves every element where it was</source>
        <translation>При копировании каждый элемент остаётся на своём месте</translation>
    </message>
    <message>
        <source>Every row of the input has become a column of the output</source>
        <translation>Каждая строка исходной матрицы стала столбцом результата</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Point at an element to find its twin. Scroll to zoom, drag to move.</source>
        <translation>Наведите указатель на элемент, чтобы найти его пару. Колесо — масштаб, перетаскивание — сдвиг.</translation>
    </message>
    <message>
        <source>Play the flip</source>
        <translation>Показать анимацию</translation>
    </message>
    <message>
        <source>Fix the launch</source>
        <translation>Исправить запуск</translation>
    </message>
    <message>
        <source>Show the puzzle</source>
        <translation>Показать задачку</translation>
    </message>
    <message>
        <source>The fix is a two-dimensional block and grid.</source>
        <translation>Нужно сделать блок и сетку двумерными.</translation>
    </message>
    <message>
        <source>A puzzle: a correct kernel once transposed only the first row of this matrix. Can you guess why?</source>
        <translation>Задачка: в ядре нет ошибки, но оно транспонировало только первую строку этой матрицы. Догадаетесь почему?</translation>
    </message>
    <message>
        <source>Heat test</source>
        <translation>Тест нагрева</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Seconds (up to %1)</source>
        <translation>Время, с (до %1)</translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation>Температура GPU</translation>
    </message>
    <message>
        <source>Heat test…</source>
        <translation>Тест нагрева…</translation>
    </message>
    <message>
        <source>No temperature has been read from this device.</source>
        <translation>Это устройство не сообщило свою температуру.</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Поиск устройств…</translation>
    </message>
    <message>
        <source>Recorded temperature</source>
        <translation>Температура в замере</translation>
    </message>
    <message>
        <source>Recorded peak</source>
        <translation>Пик температуры</translation>
    </message>
    <message>
        <source>Stop replay</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Replay heat test</source>
        <translation>Показать нагрев</translation>
    </message>
    <message>
        <source>Recorded on %1</source>
        <translation>Сохранённый замер на %1</translation>
    </message>
    <message>
        <source>%1 W · %2 MHz</source>
        <translation>%1 Вт · %2 МГц</translation>
    </message>
    <message>
        <source>Throttled: too hot</source>
        <translation>Троттлинг: перегрев</translation>
    </message>
    <message>
        <source>Throttled: power limit</source>
        <translation>Троттлинг: предел мощности</translation>
    </message>
    <message>
        <source>Slows down at %1</source>
        <translation>Троттлинг при %1</translation>
    </message>
    <message>
        <source>Log axis</source>
        <translation>Лог. шкала</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy the table, ready to paste into a spreadsheet</source>
        <translation>Скопировать для вставки в электронную таблицу</translation>
    </message>
    <message>
        <source>Time of each variant</source>
        <translation>Время каждого варианта</translation>
    </message>
    <message>
        <source>No variant was timed; each row says why</source>
        <translation>Ни один вариант не измерен; причина указана в каждой строке</translation>
    </message>
    <message>
        <source>Tick a variant on the left, then press Run</source>
        <translation>Отметьте вариант слева и нажмите «Запустить»</translation>
    </message>
    <message>
        <source>Press Run to measure these parameters</source>
        <translation>Нажмите «Запустить», чтобы измерить время с этими параметрами</translation>
    </message>
    <message>
        <source>This is a recording. Press Run to measure on this machine.</source>
        <translation>Это сохранённый замер. Нажмите «Запустить», чтобы измерить время на этом компьютере.</translation>
    </message>
    <message>
        <source>Bars are medians, whiskers are quartiles.</source>
        <translation>Полосы — медианы, усы — квартили.</translation>
    </message>
    <message>
        <source>Go to the nearest recorded size: %1</source>
        <translation>К ближайшему размеру с замером: %1</translation>
    </message>
    <message>
        <source>Run “%1” anyway</source>
        <translation>Всё равно запустить «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Median %1, quartiles %2 to %3, %n run(s)</source>
        <translation>
            <numerusform>Медиана %1, квартили от %2 до %3, %n запуск</numerusform>
            <numerusform>Медиана %1, квартили от %2 до %3, %n запуска</numerusform>
            <numerusform>Медиана %1, квартили от %2 до %3, %n запусков</numerusform>
        </translation>
    </message>
    <message>
        <source>Set-up and first launch, not counted: %1</source>
        <translation>Подготовка и первый запуск (не учитываются): %1</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>погрешность %1</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>один запуск</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>в очереди</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Эксперименты</translation>
    </message>
    <message>
        <source>Fewer parameters</source>
        <translation>Меньше параметров</translation>
    </message>
    <message>
        <source>More parameters</source>
        <translation>Больше параметров</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>От %1 до %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Остановить</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Preparing the data…</source>
        <translation>Подготовка данных…</translation>
    </message>
    <message>
        <source>Heating: %1</source>
        <translation>Нагрев: %1</translation>
    </message>
    <message>
        <source>Cooling down…</source>
        <translation>Остывание…</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Save result…</source>
        <translation>Сохранить результат…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>CUDA · not available</source>
        <translation>CUDA · недоступна</translation>
    </message>
    <message>
        <source>GPU Lab results (*.json)</source>
        <translation>Результаты GPU Lab (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>No NVIDIA GPU is available, so GPU figures come from recordings</source>
        <translation>GPU NVIDIA недоступен, поэтому для GPU показаны сохранённые замеры</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 мс</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 мкс</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 нс</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 ГиБ</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 МиБ</translation>
    </message>
    <message>
        <source>GFLOP/s</source>
        <translation>Гфлопс</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>ГБ/с</translation>
    </message>
    <message>
        <source>There is no experiment “%1”. Choose from: %2.</source>
        <translation>Эксперимента «%1» нет. Доступны: %2.</translation>
    </message>
    <message>
        <source>There is no preset “%1”. Choose from: %2.</source>
        <translation>Набора «%1» нет. Доступны: %2.</translation>
    </message>
    <message>
        <source>There is no variant “%1”. Choose from: %2.</source>
        <translation>Варианта «%1» нет. Доступны: %2.</translation>
    </message>
    <message>
        <source>There is no parameter “%1”. Choose from: %2.</source>
        <translation>Параметра «%1» нет. Доступны: %2.</translation>
    </message>
    <message>
        <source>There is no device “%1”. Choose from: %2.</source>
        <translation>Устройства «%1» нет. Доступны: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not “%4”.</source>
        <translation>В поле «%1» нужно целое число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>“%1” must be one of %2, not “%3”.</source>
        <translation>В поле «%1» нужно одно из значений %2, а не «%3».</translation>
    </message>
    <message>
        <source>Block width × block height is %1, but the limit for threads in a block is %2.</source>
        <translation>Ширина блока × высота блока = %1, но потоков в блоке может быть не больше %2.</translation>
    </message>
    <message>
        <source>“%1” must be %2 for the puzzle. Choose another input for other sizes.</source>
        <translation>Для задачки в поле «%1» должно быть %2. Для других размеров выберите другие данные.</translation>
    </message>
    <message>
        <source>This size needs %1 of main memory, which the system refused. Choose a smaller size.</source>
        <translation>Для этого размера нужно %1 оперативной памяти, но система её не выделила. Уменьшите размер.</translation>
    </message>
    <message>
        <source>This size needs %1 of main memory, and %2 is free. Choose a smaller size or close other programs.</source>
        <translation>Для этого размера нужно %1 оперативной памяти, а свободно %2. Уменьшите размер или закройте другие программы.</translation>
    </message>
    <message>
        <source>This size needs %1 of GPU memory, and %2 is free. Choose a smaller size or close other programs.</source>
        <translation>Для этого размера нужно %1 памяти GPU, а свободно %2. Уменьшите размер или закройте другие программы.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Не удаётся прочитать файл (%1).</translation>
    </message>
    <message>
        <source>The file cannot be written (%1). Choose another place.</source>
        <translation>Не удаётся записать файл (%1). Выберите другое место.</translation>
    </message>
    <message>
        <source>A result file can be at most %1.</source>
        <translation>Файл результата может занимать не больше %1.</translation>
    </message>
    <message>
        <source>This is not a whole result file: its JSON breaks at line %1.</source>
        <translation>Файл результата неполон или повреждён: ошибка JSON в строке %1.</translation>
    </message>
    <message>
        <source>This is not a valid result file: “%1” is missing or wrong.</source>
        <translation>Это некорректный файл результата: ключ «%1» отсутствует или неверен.</translation>
    </message>
    <message>
        <source>The file has format %1, and this version reads up to %2. Update GPU Lab to open it.</source>
        <translation>У файла формат %1, а эта версия читает форматы до %2. Обновите GPU Lab, чтобы открыть его.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU with a working driver was found. Install NVIDIA&apos;s driver if you have such a card, or use the H100 recordings (recorded:h100).</source>
        <translation>GPU NVIDIA с работающим драйвером не найден. Если такая карта есть, установите драйвер NVIDIA; иначе выберите сохранённые замеры H100 (recorded:h100).</translation>
    </message>
    <message>
        <source>The GPU ran out of memory. Choose a smaller size or close other programs.</source>
        <translation>Не хватило памяти GPU. Уменьшите размер или закройте другие программы.</translation>
    </message>
    <message>
        <source>This variant needs a GPU. Choose a GPU or the recordings as the device.</source>
        <translation>Этому варианту нужен GPU. Выберите в списке устройств GPU или сохранённые замеры.</translation>
    </message>
    <message>
        <source>This variant needs compute capability %1, and this GPU has %2.</source>
        <translation>Этому варианту нужны вычислительные возможности %1, а у этого GPU — %2.</translation>
    </message>
    <message>
        <source>These parameters were not recorded, and times are never estimated. The nearest recorded preset is “%1”.</source>
        <translation>Для этих параметров нет сохранённого замера, а приблизительное время программа не показывает. Ближайший набор с замером — «%1».</translation>
    </message>
    <message>
        <source>Skipped, because it could take minutes at this size. Ask for it by name to run it anyway.</source>
        <translation>Пропущен: при этом размере расчёт может занять минуты. Чтобы всё же запустить его, укажите вариант явно.</translation>
    </message>
    <message>
        <source>Stopped before it finished.</source>
        <translation>Остановлен до завершения.</translation>
    </message>
    <message>
        <source>Wrong result. Elements never written: %1. Elements with a wrong value: %2. Elements in all: %3.</source>
        <translation>Результат неверен. Незаписанных элементов: %1, неверных: %2, всего элементов: %3.</translation>
    </message>
    <message>
        <source>It passes on this input, but gives a wrong result on random numbers.</source>
        <translation>На этих данных проверка проходит, но на случайных числах результат неверен.</translation>
    </message>
    <message>
        <source>needs a GPU</source>
        <translation>нужен GPU</translation>
    </message>
    <message>
        <source>needs a newer GPU</source>
        <translation>нужен более новый GPU</translation>
    </message>
    <message>
        <source>library not installed</source>
        <translation>библиотека не установлена</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>нет замера</translation>
    </message>
    <message>
        <source>skipped: could take minutes</source>
        <translation>пропущен: слишком долго</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>остановлен</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>неверный результат</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>сбой</translation>
    </message>
    <message>
        <source>The GPU is %1× faster than the best CPU code, and %2× if the data is already there</source>
        <translation>GPU быстрее лучшего кода для CPU: ускорение %1×, а без передачи данных — %2×</translation>
    </message>
    <message>
        <source>The kernel is %1× faster than the best CPU code, but with the copies the GPU is %2× slower</source>
        <translation>Само ядро быстрее лучшего кода для CPU (%1×), но с передачей данных GPU медленнее (%2×)</translation>
    </message>
    <message>
        <source>With the copies the GPU only ties with the best CPU code</source>
        <translation>С учётом передачи данных GPU не быстрее и не медленнее лучшего кода для CPU</translation>
    </message>
    <message>
        <source>“%1” takes %2</source>
        <translation>Вариант «%1» выполняется за %2</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) verified</source>
        <translation>
            <numerusform>Проверен %n результат</numerusform>
            <numerusform>Проверено %n результата</numerusform>
            <numerusform>Проверено %n результатов</numerusform>
        </translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation>неверных: %1</translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation>сбоев: %1</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>Измерено на %1</translation>
    </message>
    <message>
        <source>Speed-ups compare two machines: %1 against %2 (%3).</source>
        <translation>Ускорение получено на разных компьютерах: %1 сравнивается с %2 (%3).</translation>
    </message>
    <message>
        <source>Speed-ups are against %1 (%2).</source>
        <translation>Ускорение указано относительно %1 (%2).</translation>
    </message>
    <message>
        <source>The last element is %1; in double precision it is %2. Relative error of the whole matrix: %3.</source>
        <translation>Последний элемент равен %1, а с двойной точностью — %2. Относительная погрешность всей матрицы: %3.</translation>
    </message>
    <message>
        <source>The heat test stopped itself: the card came within %1 of its slow-down point.</source>
        <translation>Тест нагрева остановлен автоматически: до порога троттлинга оставалось не больше %1.</translation>
    </message>
    <message>
        <source>The heat test stopped itself: the temperature could no longer be read.</source>
        <translation>Тест нагрева остановлен автоматически: температура перестала считываться.</translation>
    </message>
    <message>
        <source>The heat test took the card from %1 to %2.</source>
        <translation>За время теста карта нагрелась с %1 до %2.</translation>
    </message>
    <message>
        <source>CPU only · %1</source>
        <translation>Только CPU · %1</translation>
    </message>
    <message>
        <source>Recordings · %1</source>
        <translation>Сохранённые замеры · %1</translation>
    </message>
    <message>
        <source>%1, ms</source>
        <translation>%1, мс</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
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
        <translation>Запуски</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Погрешность</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Проверка</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Оборудование</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>измерено</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>сохранённый замер</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>The CPU is %1× faster, and here the GPU gains nothing even without the copies</source>
        <translation>CPU быстрее (%1×): здесь GPU не выигрывает даже без передачи данных</translation>
    </message>
    <message>
        <source>Live from %1. A run is too short to warm it through; a heat test is not.</source>
        <translation>Текущие показания %1. Обычный запуск не успевает прогреть карту, для этого есть тест нагрева.</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Right answer, and no faults found in the simulator.</source>
        <translation>Ответ верный, симулятор не нашёл ошибок.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) in one row of “%1”</source>
        <translation>
            <numerusform>%Ln элемент одной строки «%1»</numerusform>
            <numerusform>%Ln элемента одной строки «%1»</numerusform>
            <numerusform>%Ln элементов одной строки «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) in one column of “%1”</source>
        <translation>
            <numerusform>%Ln элемент одного столбца «%1»</numerusform>
            <numerusform>%Ln элемента одного столбца «%1»</numerusform>
            <numerusform>%Ln элементов одного столбца «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) of “%1”</source>
        <translation>
            <numerusform>%Ln элемент «%1»</numerusform>
            <numerusform>%Ln элемента «%1»</numerusform>
            <numerusform>%Ln элементов «%1»</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, the fewest possible</source>
        <translation>%1, это минимум</translation>
    </message>
    <message>
        <source>%1, where %2 would do</source>
        <translation>%1, хотя хватило бы %2</translation>
    </message>
    <message>
        <source>no bank conflict, %1</source>
        <translation>конфликта банков нет, %1</translation>
    </message>
    <message numerus="yes">
        <source>bank %1 must give %Ln word(s), so it takes %2</source>
        <translation>
            <numerusform>банк %1 должен выдать %Ln слово, а это %2</numerusform>
            <numerusform>банк %1 должен выдать %Ln слова, а это %2</numerusform>
            <numerusform>банк %1 должен выдать %Ln слов, а это %2</numerusform>
        </translation>
    </message>
    <message>
        <source>This warp reads %1: %2</source>
        <translation>Этот варп читает %1: %2</translation>
    </message>
    <message>
        <source>This warp writes %1: %2</source>
        <translation>Этот варп записывает %1: %2</translation>
    </message>
    <message>
        <source>This warp updates %1 with atomics, so no update is lost</source>
        <translation>Этот варп обновляет %1 атомарно, поэтому ни одно обновление не теряется</translation>
    </message>
    <message>
        <source>%1 is written by %2, on line %3.</source>
        <translation>В строке %3 %2 записывает элемент %1.</translation>
    </message>
    <message>
        <source>Lanes: %1 busy, %2 idle</source>
        <translation>Активных потоков: %1, неактивных: %2</translation>
    </message>
    <message>
        <source>No memory access</source>
        <translation>Обращения к памяти нет</translation>
    </message>
    <message>
        <source>Sectors of 32 bytes: %1</source>
        <translation>Секторов по 32 байта: %1</translation>
    </message>
    <message>
        <source>Words from each bank: up to %1</source>
        <translation>Слов из одного банка: не более %1</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Найденные ошибки</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, строка %2</translation>
    </message>
    <message>
        <source>Fill the warps: go to %1</source>
        <translation>Заполнить варпы: перейти к %1</translation>
    </message>
    <message>
        <source>The simulator starts when the run has ended…</source>
        <translation>Симулятор начнёт работу, когда закончится запуск…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Идёт симуляция…</translation>
    </message>
    <message>
        <source>The kernel has ended, and the grey elements of the output were never written</source>
        <translation>Ядро завершилось, а серые элементы результата так и не были записаны</translation>
    </message>
    <message>
        <source>Simulated at %1</source>
        <translation>Симуляция при %1</translation>
    </message>
    <message>
        <source>Pale elements share a sector, and travel unused.</source>
        <translation>Бледные элементы лежат в тех же секторах и пересылаются впустую.</translation>
    </message>
    <message>
        <source>Try “%1”. %2.</source>
        <translation>Попробуйте вариант «%1». %2.</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Первый шаг</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Loads and stores count one for each warp. The Threads page shows them one by one.</source>
        <translation>Чтение или запись всего варпа считается одним обращением. Каждое из них можно увидеть на странице «Потоки».</translation>
    </message>
    <message>
        <source>Gains are over the step before; causes are simulated at %1.</source>
        <translation>Выигрыш указан относительно предыдущего шага, а его причины найдены в симуляторе при %1.</translation>
    </message>
    <message>
        <source>Go to a size that the simulator can run: %1</source>
        <translation>Перейти к размеру, доступному симулятору: %1</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Потоки</translation>
    </message>
    <message>
        <source>%1 a write</source>
        <translation>%1 на запись</translation>
    </message>
    <message>
        <source>%1 a shared read</source>
        <translation>%1 на чтение разделяемой памяти</translation>
    </message>
    <message numerus="yes">
        <source>%Ln load(s) a warp</source>
        <translation>
            <numerusform>%Ln чтение на варп</numerusform>
            <numerusform>%Ln чтения на варп</numerusform>
            <numerusform>%Ln чтений на варп</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loads a warp</source>
        <translation>%1 чтения на варп</translation>
    </message>
    <message numerus="yes">
        <source>%Ln global load(s)</source>
        <translation>
            <numerusform>%Ln чтение глобальной памяти</numerusform>
            <numerusform>%Ln чтения глобальной памяти</numerusform>
            <numerusform>%Ln чтений глобальной памяти</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shared read(s)</source>
        <translation>
            <numerusform>%Ln чтение разделяемой памяти</numerusform>
            <numerusform>%Ln чтения разделяемой памяти</numerusform>
            <numerusform>%Ln чтений разделяемой памяти</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln barrier wait(s)</source>
        <translation>
            <numerusform>%Ln ожидание на барьере</numerusform>
            <numerusform>%Ln ожидания на барьере</numerusform>
            <numerusform>%Ln ожиданий на барьере</numerusform>
        </translation>
    </message>
    <message>
        <source>%1× fewer global loads</source>
        <translation>%1-кратная экономия чтений глоб. памяти</translation>
    </message>
    <message>
        <source>%1× fewer shared reads</source>
        <translation>%1-кратная экономия чтений разд. памяти</translation>
    </message>
    <message>
        <source>%1× fewer barriers</source>
        <translation>%1-кратная экономия барьеров</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sector(s)</source>
        <translation>
            <numerusform>%Ln сектор</numerusform>
            <numerusform>%Ln сектора</numerusform>
            <numerusform>%Ln секторов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <translation>%1 сектора</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pass(es)</source>
        <translation>
            <numerusform>%Ln проход</numerusform>
            <numerusform>%Ln прохода</numerusform>
            <numerusform>%Ln проходов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 прохода</translation>
    </message>
    <message>
        <source>%1, as before</source>
        <translation>%1, как и раньше</translation>
    </message>
    <message>
        <source>%1, down from %2</source>
        <translation>%1 вместо %2</translation>
    </message>
    <message>
        <source>%1, up from %2</source>
        <translation>%1 вместо %2</translation>
    </message>
    <message>
        <source>%1 a read</source>
        <translation>%1 на чтение</translation>
    </message>
    <message numerus="yes">
        <source>splits %Ln time(s)</source>
        <translation>
            <numerusform>дивергенция %Ln раз</numerusform>
            <numerusform>дивергенция %Ln раза</numerusform>
            <numerusform>дивергенция %Ln раз</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts follow the PTX: a GPU may merge neighbouring shared reads, and so need fewer passes.</source>
        <translation>Подсчёт ведётся по PTX: GPU может объединить соседние чтения разделяемой памяти, и проходов будет меньше.</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Чтения</translation>
    </message>
    <message>
        <source>Sectors read</source>
        <translation>Секторы чтения</translation>
    </message>
    <message>
        <source>Stores</source>
        <translation>Записи</translation>
    </message>
    <message>
        <source>Sectors written</source>
        <translation>Секторы записи</translation>
    </message>
    <message>
        <source>Shared passes</source>
        <translation>Проходы</translation>
    </message>
    <message>
        <source>Divergences</source>
        <translation>Дивергенция</translation>
    </message>
    <message>
        <source>The compiler gave up: it may take %1 s and %2. Look for a macro or template that expands without end.</source>
        <translation>Компиляция прервана: на неё отводится %1 с и %2. Поищите макрос или шаблон, который разворачивается без конца.</translation>
    </message>
    <message>
        <source>A block asks for %1 bytes of shared memory, and the limit is %2. Use smaller tiles.</source>
        <translation>Блок запрашивает %1 Б разделяемой памяти, а доступно не больше %2. Уменьшите тайлы.</translation>
    </message>
    <message>
        <source>The kernel must be declared as: %1</source>
        <translation>Ядро должно быть объявлено так: %1</translation>
    </message>
    <message>
        <source>The number of threads in a block is %1, and the limit is %2. Use smaller blocks, and more of them.</source>
        <translation>Потоков в блоке: %1, а должно быть не больше %2. Уменьшите блоки и увеличьте их число.</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be from 1 to %3.</source>
        <translation>Значение %1 равно %2, а должно быть от 1 до %3.</translation>
    </message>
    <message>
        <source>The simulator has no rule for “%1”, and does not guess. The kernel may still be right on a GPU.</source>
        <translation>Симулятор не умеет выполнять «%1». На GPU ядро при этом может работать верно.</translation>
    </message>
    <message>
        <source>The kernel is past a limit of the simulator (%1: %2). It may still be right on a GPU.</source>
        <translation>Ядро превышает ограничение симулятора (%1: %2). На GPU оно может работать верно.</translation>
    </message>
    <message>
        <source>%1 reads %2, outside the array (elements in “%3”: %4). Check the index, and guard the threads past the edge.</source>
        <translation>%1 читает %2 за границей массива (элементов в «%3»: %4). Проверьте индекс и отсеките условием потоки, вышедшие за край.</translation>
    </message>
    <message>
        <source>%1 writes %2, outside the array (elements in “%3”: %4). Check the index, and guard the threads past the edge.</source>
        <translation>%1 записывает %2 за границей массива (элементов в «%3»: %4). Проверьте индекс и отсеките условием потоки, вышедшие за край.</translation>
    </message>
    <message>
        <source>%1 uses the address %2, which belongs to no array.</source>
        <translation>%1 использует адрес %2, который не принадлежит ни одному массиву.</translation>
    </message>
    <message>
        <source>%1 writes %2, but a kernel can only read constant memory.</source>
        <translation>%1 записывает %2, но константную память ядро может только читать.</translation>
    </message>
    <message>
        <source>%1 overflows its stack, at a call depth of %2. Does the recursion end?</source>
        <translation>%1 переполняет стек на глубине вызовов %2. Заканчивается ли рекурсия?</translation>
    </message>
    <message>
        <source>%1 waits at this barrier, but %2 waits at another, on line %3. All threads of a block must reach the same one.</source>
        <translation>%1 ждёт на этом барьере, а %2 — на другом, в строке %3. Все потоки блока должны прийти к одному и тому же барьеру.</translation>
    </message>
    <message>
        <source>%1 waits here for %2, which is in its mask but never makes this call.</source>
        <translation>%1 ждёт здесь %2, который указан в маске, но до этого места не доходит.</translation>
    </message>
    <message>
        <source>%1 waits at this barrier, but %2 has already left the kernel without doing its share. Keep every thread to the last barrier, and guard only the accesses.</source>
        <translation>%1 ждёт на этом барьере, а %2 уже вышел из ядра, не сделав свою часть работы. Доведите все потоки до последнего барьера, а под условие ставьте только обращения к памяти.</translation>
    </message>
    <message>
        <source>%1 reads %2, which %3 writes on line %4, and either may come first.</source>
        <translation>%1 читает элемент %2, а %3 записывает его в строке %4, причём порядок этих обращений не определён.</translation>
    </message>
    <message>
        <source>%1 writes %2, which %3 reads on line %4, and either may come first.</source>
        <translation>%1 записывает элемент %2, а %3 читает его в строке %4, причём порядок этих обращений не определён.</translation>
    </message>
    <message>
        <source>%1 writes %2, which %3 also writes on line %4, and either may come first.</source>
        <translation>%1 записывает элемент %2, а %3 тоже записывает его в строке %4, причём порядок этих обращений не определён.</translation>
    </message>
    <message>
        <source>No barrier works between blocks: give each its own elements, or use an atomic.</source>
        <translation>Между блоками барьеры не действуют: дайте каждому блоку свои элементы или используйте атомарную операцию.</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two.</source>
        <translation>Поставьте между ними __syncthreads().</translation>
    </message>
    <message>
        <source>%1 reads %2 before anything was written there.</source>
        <translation>%1 читает %2, куда ещё ничего не записано.</translation>
    </message>
    <message>
        <source>%1 uses a variable that was never given a value.</source>
        <translation>%1 использует переменную, которой не присвоено значение.</translation>
    </message>
    <message>
        <source>%1 starts a copy to %2, which is read before the copy is waited for.</source>
        <translation>%1 начинает копирование в %2, но этот элемент читают, не дождавшись конца копирования.</translation>
    </message>
    <message>
        <source>%1 divides a whole number by zero.</source>
        <translation>%1 делит целое число на ноль.</translation>
    </message>
    <message>
        <source>The undefined value becomes an address on line %1.</source>
        <translation>В строке %1 это неопределённое значение используется как адрес.</translation>
    </message>
    <message>
        <source>The undefined value decides a branch on line %1.</source>
        <translation>В строке %1 от этого неопределённого значения зависит ветвление.</translation>
    </message>
    <message>
        <source>The undefined value reaches the output on line %1.</source>
        <translation>В строке %1 это неопределённое значение попадает в результат.</translation>
    </message>
    <message>
        <source>%1 is still running when the limit on steps (%2) is reached. Does the loop end?</source>
        <translation>%1 всё ещё работает, хотя предел числа шагов (%2) достигнут. Заканчивается ли цикл?</translation>
    </message>
    <message>
        <source>%1 stopped the kernel with %2.</source>
        <translation>%1 остановил ядро вызовом %2.</translation>
    </message>
    <message>
        <source>thread %1 of block %2</source>
        <translation>поток %1 блока %2</translation>
    </message>
    <message>
        <source>Compile error</source>
        <translation>Ошибка компиляции</translation>
    </message>
    <message>
        <source>Invalid launch</source>
        <translation>Недопустимый запуск</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>Не поддерживается</translation>
    </message>
    <message>
        <source>Out of bounds</source>
        <translation>Выход за границы</translation>
    </message>
    <message>
        <source>Misaligned address</source>
        <translation>Невыровненный адрес</translation>
    </message>
    <message>
        <source>Barrier divergence</source>
        <translation>Дивергенция на барьере</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Undefined value</source>
        <translation>Неопределённое значение</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>Предел числа шагов</translation>
    </message>
    <message>
        <source>Unwritten output</source>
        <translation>Незаписанный результат</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>Неверный результат</translation>
    </message>
    <message>
        <source>A kernel file can be at most %1.</source>
        <translation>Размер файла с ядром не может превышать %1.</translation>
    </message>
    <message>
        <source>This is too large to simulate. A size that fits: %1.</source>
        <translation>Для симулятора задача слишком велика. Подойдёт размер %1.</translation>
    </message>
    <message>
        <source>NVRTC, the compiler for your own kernels, was not found. Install the CUDA Toolkit; it needs no GPU.</source>
        <translation>Не найден NVRTC — компилятор для ваших ядер. Установите CUDA Toolkit; GPU для этого не нужен.</translation>
    </message>
    <message>
        <source>The answer came out right, but the simulator found a fault.</source>
        <translation>Ответ получился верным, но симулятор нашёл ошибку.</translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation>не симулируется</translation>
    </message>
    <message>
        <source>has a fault</source>
        <translation>есть ошибка</translation>
    </message>
    <message>
        <source>The simulator found a fault in “%1”</source>
        <translation>Симулятор нашёл ошибку в варианте «%1»</translation>
    </message>
    <message>
        <source>In the simulator the answers are right, and no fault was found</source>
        <translation>В симуляторе ответы верны, ошибок не найдено</translation>
    </message>
    <message>
        <source>Simulated, so without times</source>
        <translation>Симуляция: время не измеряется</translation>
    </message>
    <message>
        <source>Simulator · no GPU needed</source>
        <translation>Симулятор · GPU не нужен</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>симуляция</translation>
    </message>
    <message>
        <source>%1 accesses %2 bytes at once at %3, whose address is not a multiple of %2. A wide access must start on a multiple of its size.</source>
        <translation>%1 выполняет %2-байтовое обращение к %3 по адресу, не кратному %2. Адрес векторного обращения должен быть кратен его размеру.</translation>
    </message>
    <message>
        <source>%1 shuffles from a lane that takes no part. Every lane of the mask must make the same call.</source>
        <translation>%1 берёт через shuffle значение у потока, который не участвует в обмене. Этот вызов должны выполнить все потоки из маски.</translation>
    </message>
    <message>
        <source>%1 wrote %3 to %2, which should hold %4.</source>
        <translation>%1 записал в %2 значение %3, а должно быть %4.</translation>
    </message>
    <message>
        <source>The launch sets its size, in bytes: %1.</source>
        <translation>Его размер задаётся при запуске, в байтах: %1.</translation>
    </message>
    <message>
        <source>%1 in shared memory</source>
        <translation>%1 в разделяемой памяти</translation>
    </message>
    <message>
        <source>Run once for each of these values of a parameter</source>
        <translation>Запустить по разу для каждого из этих значений параметра</translation>
    </message>
    <message>
        <source>--sweep varies one parameter, and does not go with --heat.</source>
        <translation>--sweep меняет один параметр и несовместим с --heat.</translation>
    </message>
    <message>
        <source>kernel ahead from here</source>
        <translation>дальше ядро быстрее</translation>
    </message>
    <message>
        <source>ahead with the copies too</source>
        <translation>быстрее и с передачей</translation>
    </message>
    <message>
        <source>Missing points: %1.</source>
        <translation>Пропущенные точки: %1.</translation>
    </message>
    <message>
        <source>Measuring one point after another…</source>
        <translation>Точки измеряются одна за другой…</translation>
    </message>
    <message>
        <source>No times to draw: tick a variant, choose a device that has times, and run a sweep</source>
        <translation>Нет данных для графика: отметьте вариант, выберите устройство с измерением времени и запустите серию</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Масштабирование</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Points are medians, whiskers are quartiles, and dashed lines are recorded.</source>
        <translation>Точки — медианы, усы — квартили, штриховые линии — сохранённые замеры.</translation>
    </message>
    <message>
        <source>Dotted lines are the sweep laid over.</source>
        <translation>Пунктиром показана наложенная серия.</translation>
    </message>
    <message>
        <source>Parameter to vary</source>
        <translation>Изменяемый параметр</translation>
    </message>
    <message>
        <source>Its values</source>
        <translation>Его значения</translation>
    </message>
    <message>
        <source>Run sweep</source>
        <translation>Запустить серию</translation>
    </message>
    <message>
        <source>Lay another sweep over this one</source>
        <translation>Наложить другую серию</translation>
    </message>
    <message>
        <source>“%1” takes 1 to %2 whole numbers with no separators inside them, such as 512,1024, not “%3”.</source>
        <translation>Для «%1» нужны целые числа (не больше %2) без разделителей разрядов, например 512,1024, а не «%3».</translation>
    </message>
    <message>
        <source>Left out of the sweep, because each run would take seconds.</source>
        <translation>Исключён из серии: каждый запуск занимал бы секунды.</translation>
    </message>
    <message>
        <source>too large</source>
        <translation>слишком большой размер</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>слишком медленно</translation>
    </message>
    <message>
        <source>The GPU beats the best CPU code from %1 on, or from %2 if the data is already there</source>
        <translation>GPU обгоняет лучший код для CPU начиная с точки «%1», а без передачи данных — с %2</translation>
    </message>
    <message>
        <source>The kernel beats the best CPU code from %1 on, but with the copies the CPU ends ahead</source>
        <translation>Ядро обгоняет лучший код для CPU начиная с точки «%1», но с учётом передачи данных к концу серии быстрее CPU</translation>
    </message>
    <message>
        <source>The best CPU code ends ahead of the GPU, even without the copies</source>
        <translation>К концу серии лучший код для CPU быстрее GPU даже без учёта передачи данных</translation>
    </message>
    <message>
        <source>“%1” has its highest throughput at %2</source>
        <translation>Вариант «%1» достигает наибольшей производительности в точке «%2»</translation>
    </message>
    <message>
        <source>These points show no clear best value of “%1”</source>
        <translation>По этим точкам нельзя уверенно назвать лучшее значение параметра «%1»</translation>
    </message>
    <message>
        <source>The GPU beats the best CPU code from %1 on, even with the copies</source>
        <translation>GPU обгоняет лучший код для CPU начиная с точки «%1», даже с учётом передачи данных</translation>
    </message>
    <message>
        <source>This command needs a CUDA device, and “%1” is not one.</source>
        <translation>Этой команде нужно устройство CUDA, а «%1» им не является.</translation>
    </message>
    <message>
        <source>Kernel on the CPU</source>
        <translation>Ядро на CPU</translation>
    </message>
    <message>
        <source>Show the same kernel in OpenCL beside it</source>
        <translation>Показать рядом то же ядро на OpenCL</translation>
    </message>
    <message>
        <source>There are too few different values to test.</source>
        <translation>Разных значений слишком мало для проверки.</translation>
    </message>
    <message>
        <source>χ² = %1, where chance gives about %2: too even to be random.</source>
        <translation>χ² = %1, а ожидается около %2: слишком равномерно для случайных чисел.</translation>
    </message>
    <message>
        <source>χ² = %1, where chance gives about %2: too uneven to be random.</source>
        <translation>χ² = %1, а ожидается около %2: слишком неравномерно для случайных чисел.</translation>
    </message>
    <message>
        <source>χ² = %1, where chance gives about %2: neither too even nor too uneven.</source>
        <translation>χ² = %1, а ожидается около %2: разброс такой, как у случайных чисел.</translation>
    </message>
    <message>
        <source>These values are not random: each is the last plus a constant</source>
        <translation>Эти значения не случайны: каждое отличается от предыдущего на константу</translation>
    </message>
    <message>
        <source>These values are not random: every thread drew the same ones</source>
        <translation>Эти значения не случайны: все потоки выдали одно и то же</translation>
    </message>
    <message>
        <source>Good random values show no pattern: not in pairs, nor as a picture</source>
        <translation>У хороших случайных чисел не видно закономерностей ни в парах, ни на картинке</translation>
    </message>
    <message>
        <source>Every value was checked against the same generator on the CPU</source>
        <translation>Каждое значение сверено с тем же генератором на CPU</translation>
    </message>
    <message>
        <source>Every value was checked against GAP&apos;s sequence</source>
        <translation>Каждое значение сверено с последовательностью GAP</translation>
    </message>
    <message>
        <source>Each value against the next</source>
        <translation>Пары соседних значений</translation>
    </message>
    <message>
        <source>The share of all pairs inside the arc gives π ≈ %1.</source>
        <translation>По доле пар, попавших внутрь дуги, π ≈ %1.</translation>
    </message>
    <message>
        <source>The first values as shades</source>
        <translation>Первые значения в оттенках</translation>
    </message>
    <message>
        <source>Serial correlation is %1, where chance stays within ±%2.</source>
        <translation>Сериальная корреляция: %1; у случайных чисел она в пределах ±%2.</translation>
    </message>
    <message>
        <source>Histogram of all values</source>
        <translation>Гистограмма всех значений</translation>
    </message>
    <message>
        <source>%1, where %2 are expected</source>
        <translation>%1, а ожидается %2</translation>
    </message>
    <message>
        <source>The first values: %1</source>
        <translation>Первые значения: %1</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Check my number</source>
        <translation>Проверить мой номер</translation>
    </message>
    <message>
        <source>Numbers with no prime factor below %1: %2 of %3, or %4%</source>
        <translation>Чисел без простых делителей меньше %1: %2 из %3, то есть %4 %</translation>
    </message>
    <message>
        <source>The count was checked by a separate method</source>
        <translation>Количество проверено независимым способом</translation>
    </message>
    <message>
        <source>%1 is rough: no prime below %2 divides it.</source>
        <translation>%1 — грубое число: оно не делится ни на одно простое меньше %2.</translation>
    </message>
    <message>
        <source>%1 = %2 × %3, so it is not rough.</source>
        <translation>%1 = %2 × %3, так что оно не грубое.</translation>
    </message>
    <message>
        <source>Each number&apos;s smallest prime factor; a star marks a rough number</source>
        <translation>Наименьший простой делитель каждого числа; грубые числа отмечены звёздочкой</translation>
    </message>
    <message>
        <source>Point at a number, or scroll for more.</source>
        <translation>Наведите указатель на число или прокрутите дальше.</translation>
    </message>
    <message>
        <source>That row as one warp: the divisions of each lane, and its wait for the last</source>
        <translation>Если отдать эту строку варпу: сколько делений выполнит каждый поток и сколько будет ждать последнего</translation>
    </message>
    <message>
        <source>The lanes are busy for %1% of the warp&apos;s time.</source>
        <translation>Потоки активны %1 % времени работы варпа.</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to 10¹⁸, or a telephone number such as 080-1234-5678 or +7 912 345-67-89.</source>
        <translation>Введите целое число от 1 до 10¹⁸ или телефон, например +7 912 345-67-89 или 080-1234-5678.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A plain copy adds nothing up</source>
        <translation>При простом копировании сумма не вычисляется</translation>
    </message>
    <message>
        <source>The sum is %1</source>
        <translation>Сумма равна %1</translation>
    </message>
    <message>
        <source>The sum was checked against its formula</source>
        <translation>Сумма сверена с формулой</translation>
    </message>
    <message>
        <source>Largest divisor against the number of items</source>
        <translation>Наибольший делитель при разном числе элементов</translation>
    </message>
    <message>
        <source>Orange columns are primes.</source>
        <translation>Оранжевые столбцы — простые числа.</translation>
    </message>
    <message>
        <source>Occupancy against group size</source>
        <translation>Занятость при разном размере группы</translation>
    </message>
    <message>
        <source>Groups of %1 use %2 of the lanes.</source>
        <translation>В группах по %1 активно %2 потоков.</translation>
    </message>
    <message>
        <source>Wave %1 of %2</source>
        <translation>Волна %1 из %2</translation>
    </message>
    <message>
        <source>Groups: %1, with room for %2.</source>
        <translation>Групп: %1, одновременно помещается: %2.</translation>
    </message>
    <message>
        <source>A column is one compute unit: blue lanes work, orange ones idle in a warp, and grey ones hold none. Worked out from the limits of %1.</source>
        <translation>Каждый столбец — вычислительный блок: синие потоки активны, оранжевые простаивают в варпе, серые места свободны. Рассчитано по характеристикам %1.</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Скопировано: %1</translation>
    </message>
    <message>
        <source>Copy the command that reads the temperature in a terminal:</source>
        <translation>Скопировать команду, которая читает температуру в терминале:</translation>
    </message>
    <message>
        <source>With copies %1: %2 to the device, %3 back</source>
        <translation>С передачей %1: %2 на устройство, %3 обратно</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>groups of threads</comment>
        <translation>%1 × %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln группа</numerusform>
            <numerusform>%Ln группы</numerusform>
            <numerusform>%Ln групп</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <comment>in each group</comment>
        <translation>
            <numerusform>%Ln поток</numerusform>
            <numerusform>%Ln потока</numerusform>
            <numerusform>%Ln потоков</numerusform>
        </translation>
    </message>
    <message>
        <source>billion/s</source>
        <translation>млрд/с</translation>
    </message>
    <message>
        <source>The range must end by %1, so from this first number “%2” can be at most %3.</source>
        <translation>Диапазон не должен выходить за %1, поэтому при таком первом числе «%2» — не больше %3.</translation>
    </message>
    <message>
        <source>“%1” asks for groups of %2 threads, but the limit on this device is %3.</source>
        <translation>«%1» задаёт группы размером %2, а это устройство допускает не больше %3.</translation>
    </message>
    <message>
        <source>This size needs a buffer of %1, and the device allows %2. Choose a smaller size.</source>
        <translation>Для этого размера нужен буфер в %1, а устройство допускает %2. Выберите размер поменьше.</translation>
    </message>
    <message>
        <source>OpenCL reported error %1 in %2. Try a smaller size or smaller groups; if it happens again, update the graphics driver.</source>
        <translation>OpenCL сообщил об ошибке %1 в %2. Уменьшите размер или группы; если ошибка повторится, обновите видеодрайвер.</translation>
    </message>
    <message>
        <source>This variant exists only in CUDA. Choose a CUDA device or the recordings.</source>
        <translation>Этот вариант есть только на CUDA. Выберите устройство CUDA или сохранённые замеры.</translation>
    </message>
    <message>
        <source>This variant exists only in OpenCL. Choose an OpenCL device or the recordings.</source>
        <translation>Этот вариант есть только на OpenCL. Выберите устройство OpenCL или сохранённые замеры.</translation>
    </message>
    <message>
        <source>Wrong result: %1 instead of %2.</source>
        <translation>Неверный результат: %1 вместо %2.</translation>
    </message>
    <message>
        <source>Skipped, because with so many primes and such large numbers its terms explode.</source>
        <translation>Пропущен: при таком количестве простых и таких больших числах слагаемых слишком много.</translation>
    </message>
    <message>
        <source>only in CUDA</source>
        <translation>только на CUDA</translation>
    </message>
    <message>
        <source>only in OpenCL</source>
        <translation>только на OpenCL</translation>
    </message>
    <message>
        <source>This OpenCL device is a CPU: its best kernel has %1 the speed of the best CPU code</source>
        <translation>Это устройство OpenCL — процессор: скорость его лучшего ядра — %1 от лучшего кода для CPU</translation>
    </message>
    <message>
        <source>OpenCL on the CPU · %1</source>
        <translation>OpenCL на CPU · %1</translation>
    </message>
    <message>
        <source>CPU ahead again</source>
        <translation>CPU снова быстрее</translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln блок</numerusform>
            <numerusform>%Ln блока</numerusform>
            <numerusform>%Ln блоков</numerusform>
        </translation>
    </message>
    <message>
        <source>The kernel beats the best CPU code from %1 on, until the CPU takes the lead again at %2</source>
        <translation>Ядро обгоняет лучший код для CPU начиная с точки «%1», но при %2 CPU снова выходит вперёд</translation>
    </message>
    <message>
        <source>These parameters hide the mistake: draw more values, below a larger limit</source>
        <translation>При этих параметрах ошибка не видна: увеличьте количество и предел значений</translation>
    </message>
    <message>
        <source>So few different values are too coarse to estimate π.</source>
        <translation>Разных значений слишком мало, чтобы оценить π.</translation>
    </message>
    <message>
        <source>Groups of %1 are larger than this GPU takes.</source>
        <translation>Этот GPU не допускает групп по %1.</translation>
    </message>
    <message>
        <source>%1 (now %2, without allocation)</source>
        <translation>%1 (сейчас — %2, без выделения памяти)</translation>
    </message>
    <message>
        <source>Check against this exercise&apos;s sizes and limits</source>
        <translation>Проверить на размерах и пределах этого упражнения</translation>
    </message>
    <message>
        <source>Print CSV for a gradebook</source>
        <translation>Вывести CSV для ведомости</translation>
    </message>
    <message>
        <source>The page to show in the picture: %1</source>
        <translation>Какую страницу показать на снимке: %1</translation>
    </message>
    <message>
        <source>The gradebook&apos;s name must end in .csv.</source>
        <translation>Имя файла ведомости должно оканчиваться на .csv.</translation>
    </message>
    <message>
        <source>Write a kernel as a whole program for nvcc</source>
        <translation>Сохранить ядро как целую программу для nvcc</translation>
    </message>
    <message>
        <source>Write the student&apos;s copy of an exercise</source>
        <translation>Сохранить копию упражнения для студента</translation>
    </message>
    <message>
        <source>That would replace the file itself. Choose another name.</source>
        <translation>Это имя самого исходного файла, он был бы перезаписан. Выберите другое имя.</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>Готовые варианты</translation>
    </message>
    <message>
        <source>Classic mistakes</source>
        <translation>Типичные ошибки</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>An empty kernel</source>
        <translation>Пустое ядро</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Export the program…</source>
        <translation>Экспорт программы…</translation>
    </message>
    <message>
        <source>Export the student&apos;s copy…</source>
        <translation>Экспорт копии для студента…</translation>
    </message>
    <message>
        <source>Whole program</source>
        <translation>Вся программа</translation>
    </message>
    <message>
        <source>(not saved)</source>
        <translation>(изменён)</translation>
    </message>
    <message>
        <source>Ctrl+Tab leaves the editor</source>
        <translation>Ctrl+Tab — выйти из редактора</translation>
    </message>
    <message>
        <source>Compiling and simulating…</source>
        <translation>Компиляция и симуляция…</translation>
    </message>
    <message>
        <source>Right in the simulator. Timing it on the GPU…</source>
        <translation>В симуляторе всё верно. Идёт замер на GPU…</translation>
    </message>
    <message>
        <source>Change this kernel, then press Run to see if it is right</source>
        <translation>Измените ядро и нажмите «Запустить», чтобы его проверить</translation>
    </message>
    <message>
        <source>Changed since the last run: press Run</source>
        <translation>Текст изменился после запуска: нажмите «Запустить»</translation>
    </message>
    <message>
        <source>This file cannot be run yet</source>
        <translation>Этот файл пока нельзя запустить</translation>
    </message>
    <message>
        <source>Solved: right at every size, and within the limits</source>
        <translation>Решено: верно при всех размерах, пределы соблюдены</translation>
    </message>
    <message>
        <source>The answer is right, and the simulator found no fault</source>
        <translation>Ответ верен, и симулятор не нашёл ошибок</translation>
    </message>
    <message>
        <source>Each exercise starts from a kernel that is not good enough yet</source>
        <translation>Каждое упражнение начинается с ядра, которое нужно доработать</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <translation>Решено: %1 из %2</translation>
    </message>
    <message>
        <source>Open a teacher&apos;s exercise…</source>
        <translation>Открыть упражнение преподавателя…</translation>
    </message>
    <message>
        <source>Write a new exercise</source>
        <translation>Написать новое упражнение</translation>
    </message>
    <message>
        <source>CUDA sources (*.cu)</source>
        <translation>Исходный код CUDA (*.cu)</translation>
    </message>
    <message>
        <source>Edit this kernel</source>
        <translation>Редактировать ядро</translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>Показать изменения</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Разд. память</translation>
    </message>
    <message>
        <source>Block covers</source>
        <translation>Охват блока</translation>
    </message>
    <message>
        <source>Fixed grid</source>
        <translation>Заданная сетка</translation>
    </message>
    <message>
        <source>The size at which the simulator runs it</source>
        <translation>Размер, при котором ядро запускается в симуляторе</translation>
    </message>
    <message>
        <source>Threads in a block, across and down</source>
        <translation>Число потоков в блоке по горизонтали и вертикали</translation>
    </message>
    <message>
        <source>Whether the grid follows the size</source>
        <translation>Зависит ли сетка от размера задачи</translation>
    </message>
    <message>
        <source>Bytes of extern __shared__ memory</source>
        <translation>Объём памяти extern __shared__ в байтах</translation>
    </message>
    <message>
        <source>Blocks in the grid, across and down</source>
        <translation>Число блоков в сетке по горизонтали и вертикали</translation>
    </message>
    <message>
        <source>The columns and rows that one block covers</source>
        <translation>Сколько столбцов и строк охватывает один блок</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Its output, in the simulator</source>
        <translation>Результат в симуляторе</translation>
    </message>
    <message>
        <source>no output</source>
        <translation>нет результата</translation>
    </message>
    <message>
        <source>this time, every element came out right</source>
        <translation>на этот раз все элементы верны</translation>
    </message>
    <message>
        <source>What is wrong?</source>
        <translation>В чём ошибка?</translation>
    </message>
    <message>
        <source>Not that. What else could it be?</source>
        <translation>Не в этом. В чём ещё может быть дело?</translation>
    </message>
    <message>
        <source>Show the moment</source>
        <translation>Показать этот момент</translation>
    </message>
    <message>
        <source>Show the fix</source>
        <translation>Показать исправление</translation>
    </message>
    <message>
        <source>Show its output</source>
        <translation>Показать результат</translation>
    </message>
    <message>
        <source>Show the chart</source>
        <translation>Показать диаграмму</translation>
    </message>
    <message>
        <source>These are counts from the simulator. A time needs a CUDA device.</source>
        <translation>Это счётчики симулятора. Чтобы измерить время, нужно устройство CUDA.</translation>
    </message>
    <message>
        <source>With cover= in place of grid=, the launch follows the size.</source>
        <translation>Если вместо grid= указать cover=, запуск будет подстраиваться под размер задачи.</translation>
    </message>
    <message>
        <source>Point at an element to read it. Scroll to zoom, drag to move.</source>
        <translation>Наведите указатель на элемент, чтобы увидеть значение. Колесо — масштаб, перетаскивание — сдвиг.</translation>
    </message>
    <message>
        <source>Only a part is shown.</source>
        <translation>Показана только часть.</translation>
    </message>
    <message>
        <source>The inputs, and what your kernel made of them</source>
        <translation>Входные данные и результат вашего ядра</translation>
    </message>
    <message>
        <source>only a sample was kept</source>
        <translation>сохранена только выборка</translation>
    </message>
    <message>
        <source>Run your kernel</source>
        <translation>Запустить ваше ядро</translation>
    </message>
    <message>
        <source>The kernel must be declared as %1, unless the first line is to be: %2</source>
        <translation>Объявите ядро как %1 либо замените первую строку на такую: %2</translation>
    </message>
    <message>
        <source>Over the limit</source>
        <translation>Превышен предел</translation>
    </message>
    <message>
        <source>This happens at %1.</source>
        <translation>Это происходит при %1.</translation>
    </message>
    <message>
        <source>The classic mistake</source>
        <translation>Типичная ошибка</translation>
    </message>
    <message>
        <source>Inputs tried: %1.</source>
        <translation>Проверено на наборах данных: %1.</translation>
    </message>
    <message>
        <source>Host code, such as that on line %1, was set aside: the first line gives the launch.</source>
        <translation>Код хоста (например, в строке %1) пропущен: запуск задаёт первая строка.</translation>
    </message>
    <message>
        <source>The first line gives no launch, so the exercise&apos;s own was used.</source>
        <translation>В первой строке запуск не задан, поэтому он взят из упражнения.</translation>
    </message>
    <message>
        <source>This is an exercise&apos;s reference: its answers are taken to be right.</source>
        <translation>Это эталон упражнения: его ответы считаются верными.</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Секторы</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>Атомарные запросы к глоб. памяти</translation>
    </message>
    <message>
        <source>%1: %2, with %3 allowed</source>
        <translation>%1: %2 при пределе %3</translation>
    </message>
    <message>
        <source>%1: at most %2</source>
        <translation>%1: не более %2</translation>
    </message>
    <message>
        <source>Only the first row is transposed</source>
        <translation>Транспонируется только первая строка</translation>
    </message>
    <message>
        <source>The launch has one dimension, so y is 0 in every thread</source>
        <translation>Запуск одномерный, поэтому во всех потоках y равен 0</translation>
    </message>
    <message>
        <source>Small matrices work, but at 40×30 nothing happens</source>
        <translation>На малых матрицах всё верно, а при 40×30 ничего не происходит</translation>
    </message>
    <message>
        <source>A block cannot hold that many threads</source>
        <translation>Столько потоков в один блок не помещается</translation>
    </message>
    <message>
        <source>The last rows and columns are missing</source>
        <translation>Не хватает последних строк и столбцов</translation>
    </message>
    <message>
        <source>The number of blocks was rounded down</source>
        <translation>Число блоков округлено вниз</translation>
    </message>
    <message>
        <source>Square matrices work, but others do not</source>
        <translation>Для квадратных матриц ответ верен, для остальных — нет</translation>
    </message>
    <message>
        <source>An index uses the wrong row length</source>
        <translation>В индексе взята не та длина строки</translation>
    </message>
    <message>
        <source>The answer depends on what ran before</source>
        <translation>Ответ зависит от того, что запускали раньше</translation>
    </message>
    <message>
        <source>It adds to an output that was never set to zero</source>
        <translation>Ядро прибавляет к результату, который не был обнулён</translation>
    </message>
    <message>
        <source>The kernel never ends</source>
        <translation>Ядро никогда не завершается</translation>
    </message>
    <message>
        <source>In one block the loop&apos;s stride is zero</source>
        <translation>В одном из блоков шаг цикла равен нулю</translation>
    </message>
    <message>
        <source>It does not compile, though the size is const</source>
        <translation>Код не компилируется, хотя размер объявлен как const</translation>
    </message>
    <message>
        <source>A shared array&apos;s size must be known when compiling</source>
        <translation>Размер разделяемого массива должен быть известен при компиляции</translation>
    </message>
    <message>
        <source>The answer is right, yet it might crash on another day</source>
        <translation>Ответ верен, но в другой раз ядро может завершиться аварийно</translation>
    </message>
    <message>
        <source>Blocks at the edge read beyond the input</source>
        <translation>Крайние блоки читают за пределами входного массива</translation>
    </message>
    <message>
        <source>Some elements are wrong, and which ones is a matter of luck</source>
        <translation>Часть элементов неверна, и какие именно — дело случая</translation>
    </message>
    <message>
        <source>Threads read the tile before others have filled it</source>
        <translation>Потоки читают тайл раньше, чем другие его заполнят</translation>
    </message>
    <message>
        <source>One tile works, but a longer sum can go wrong</source>
        <translation>С одним тайлом всё верно, а с несколькими сумма бывает неверной</translation>
    </message>
    <message>
        <source>Threads refill the tile while others still read it</source>
        <translation>Потоки перезаписывают тайл, пока другие его ещё читают</translation>
    </message>
    <message>
        <source>Most terms of each sum are lost</source>
        <translation>Большинство слагаемых каждой суммы теряется</translation>
    </message>
    <message>
        <source>Several threads add to one element at the same time</source>
        <translation>Несколько потоков одновременно изменяют один и тот же элемент</translation>
    </message>
    <message>
        <source>It can go wrong when k is not a multiple of 16</source>
        <translation>Если k не кратно 16, ответ может быть неверным</translation>
    </message>
    <message>
        <source>The unused part of the tile is never set, but is still added</source>
        <translation>Лишняя часть тайла не заполняется, но попадает в сумму</translation>
    </message>
    <message>
        <source>Only the blocks at the edge are wrong</source>
        <translation>Результат неверен только в крайних блоках</translation>
    </message>
    <message>
        <source>Threads leave before they have loaded their part of the tile</source>
        <translation>Потоки выходят, не заполнив свою часть тайла</translation>
    </message>
    <message>
        <source>It crashes when k is not a multiple of 4</source>
        <translation>Ядро завершается аварийно, если k не кратно 4</translation>
    </message>
    <message>
        <source>A 16-byte load starts at an address that is not a multiple of 16</source>
        <translation>Чтение 16 байтов начинается с адреса, не кратного 16</translation>
    </message>
    <message>
        <source>The exercise needs a line like this: %1</source>
        <translation>В упражнении нужна строка такого вида: %1</translation>
    </message>
    <message>
        <source>Line %1 must look like this: %2</source>
        <translation>Строка %1 должна выглядеть так: %2</translation>
    </message>
    <message>
        <source>Line %1 must begin with one of these words and a colon: %2.</source>
        <translation>Строка %1 должна начинаться с одного из этих слов и двоеточия: %2.</translation>
    </message>
    <message>
        <source>The limit for sizes in an exercise is %1.</source>
        <translation>Размеров в упражнении может быть не больше %1.</translation>
    </message>
    <message>
        <source>“%1” is declared, but is no parameter of the kernel.</source>
        <translation>Имя «%1» объявлено, но у ядра нет такого параметра.</translation>
    </message>
    <message>
        <source>At %1, the number of elements in “%2” must be from 1 to %3.</source>
        <translation>При %1 число элементов в «%2» должно быть от 1 до %3.</translation>
    </message>
    <message>
        <source>The student&apos;s copy would be larger than %1. Choose sizes with smaller outputs.</source>
        <translation>Копия для студента получилась бы больше %1. Выберите размеры с меньшим результатом.</translation>
    </message>
    <message>
        <source>The exercise needs a reference kernel, with matching brackets.</source>
        <translation>В упражнении нужно эталонное ядро, и все скобки в нём должны быть парными.</translation>
    </message>
    <message>
        <source>The first line must name the experiment or exercise, and the launch: block, and either grid or cover, each once.</source>
        <translation>В первой строке нужно по одному разу указать эксперимент или упражнение и запуск: block и либо grid, либо cover.</translation>
    </message>
    <message>
        <source>The file&apos;s text encoding is not UTF-8. Save it as UTF-8, and try again.</source>
        <translation>Файл записан не в кодировке UTF-8. Сохраните его в UTF-8 и повторите попытку.</translation>
    </message>
    <message>
        <source>There is no built-in exercise “%1”. Choose from: %2, or use the teacher&apos;s file.</source>
        <translation>Встроенного упражнения «%1» нет. Выберите одно из этих: %2 — или возьмите файл преподавателя.</translation>
    </message>
    <message>
        <source>This is a student&apos;s copy of an exercise. It holds only the answers for its own sizes, in the lines at its end, and those are needed whole.</source>
        <translation>Это копия упражнения для студента. Ответы в ней есть только для заданных размеров; они хранятся в последних строках файла, и менять эти строки нельзя.</translation>
    </message>
    <message>
        <source>There is no .cu file in this folder.</source>
        <translation>В этой папке нет файлов .cu.</translation>
    </message>
    <message>
        <source>Your kernel was stopped after %1 s on the GPU. Look for a loop that does not end at this size, or choose a smaller one.</source>
        <translation>Ваше ядро остановлено после %1 с работы на GPU. Поищите цикл, который не завершается при этом размере, или выберите размер поменьше.</translation>
    </message>
    <message>
        <source>Your kernel failed on the GPU (%1). GPU Lab is unharmed: look for an index or a launch that goes wrong only at this size.</source>
        <translation>Ваше ядро завершилось на GPU с ошибкой (%1). GPU Lab продолжает работать. Поищите ошибку в индексах или параметрах запуска, которая проявляется только при этом размере.</translation>
    </message>
    <message>
        <source>A first line that works: %1</source>
        <translation>Подходящая первая строка: %1</translation>
    </message>
    <message>
        <source>did not end</source>
        <translation>не завершилось</translation>
    </message>
    <message>
        <source>Your kernel takes %1</source>
        <translation>Ваше ядро выполняется за %1</translation>
    </message>
    <message>
        <source>Your kernel takes %1: %2 the speed of “%3”, the fastest of the ladder</source>
        <translation>Ваше ядро выполняется за %1: его скорость — %2 от лучшего готового варианта, «%3»</translation>
    </message>
    <message>
        <source>This file has a main() already, so it is left as it is.</source>
        <translation>В этом файле уже есть main(), поэтому он оставлен без изменений.</translation>
    </message>
    <message>
        <source>This function is host code. Mark it __device__ to call it from a kernel.</source>
        <translation>Эта функция — код хоста. Чтобы вызывать её из ядра, пометьте её как __device__.</translation>
    </message>
    <message>
        <source>The { on this line is never closed.</source>
        <translation>Скобка { в этой строке не закрыта.</translation>
    </message>
    <message>
        <source>“%1” is not an ASCII character. Type it again with an English keyboard layout.</source>
        <translation>«%1» — не символ ASCII. Наберите его заново в английской раскладке.</translation>
    </message>
    <message>
        <source>The exercise&apos;s reference kernel has a fault. Check that file by itself to see it.</source>
        <translation>В эталонном ядре упражнения есть ошибка. Чтобы увидеть её, проверьте этот файл отдельно.</translation>
    </message>
    <message>
        <source>Show the times with copies from pinned memory</source>
        <translation>Показать время с передачей из закреплённой памяти</translation>
    </message>
    <message>
        <source>These results have no times for pinned memory.</source>
        <translation>В этих результатах нет замеров с закреплённой памятью.</translation>
    </message>
    <message>
        <source>A dot stands at the fewest bytes that the job needs, worked out from its size.</source>
        <translation>Точка соответствует наименьшему числу байтов, нужному задаче; оно вычислено по её размеру.</translation>
    </message>
    <message>
        <source>A ring stands at those that the kernel asks for.</source>
        <translation>Кольцо — числу байтов, которое запрашивает ядро.</translation>
    </message>
    <message>
        <source>Choose a row to see what bounds it.</source>
        <translation>Выберите строку, чтобы узнать, что ограничивает вариант.</translation>
    </message>
    <message>
        <source>A roofline needs times from a GPU</source>
        <translation>Для графика Roofline нужно время, измеренное на GPU</translation>
    </message>
    <message>
        <source>Press Run with a GPU as the device, or look at a recording.</source>
        <translation>Выберите GPU и нажмите «Запустить» или откройте сохранённый замер.</translation>
    </message>
    <message>
        <source>FLOP for each byte of memory traffic</source>
        <translation>FLOP на байт обмена с памятью</translation>
    </message>
    <message>
        <source>Useful bytes for each byte of memory traffic</source>
        <translation>Полезных байтов на байт обмена с памятью</translation>
    </message>
    <message>
        <source>Numbers for each byte of memory traffic</source>
        <translation>Чисел на байт обмена с памятью</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Compare its energy with</source>
        <translation>Сравнить энергию с</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Закреплённая память</translation>
    </message>
    <message>
        <source>Copy from pinned (page-locked) host memory, which the GPU reaches directly, instead of ordinary pageable memory</source>
        <translation>Передавать из закреплённой (невыгружаемой) памяти хоста, к которой GPU обращается напрямую, а не из обычной выгружаемой</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>выгружаемая память</translation>
    </message>
    <message>
        <source>Hide advanced</source>
        <translation>Скрыть сложные</translation>
    </message>
    <message>
        <source>Advanced steps</source>
        <translation>Сложные шаги</translation>
    </message>
    <message>
        <source>Memory bandwidth is not what limits “%1”</source>
        <translation>Вариант «%1» упирается не в пропускную способность памяти</translation>
    </message>
    <message>
        <source>“%1” reaches %2 of the arithmetic ceiling</source>
        <translation>«%1» достигает %2 от предела вычислений</translation>
    </message>
    <message>
        <source>“%1” reaches %2 of the memory ceiling</source>
        <translation>«%1» достигает %2 от предела памяти</translation>
    </message>
    <message>
        <source>Memory bandwidth bounds it: faster arithmetic would not help.</source>
        <translation>Скорость ограничена пропускной способностью памяти: ускорять вычисления бесполезно.</translation>
    </message>
    <message>
        <source>Arithmetic bounds it: faster memory would not help.</source>
        <translation>Скорость ограничена вычислениями: более быстрая память не поможет.</translation>
    </message>
    <message>
        <source>Its launch leaves most of the GPU idle. Blocks: %1. Multiprocessors: %2.</source>
        <translation>При таком запуске большая часть GPU простаивает. Блоков: %1. Мультипроцессоров: %2.</translation>
    </message>
    <message>
        <source>It takes only %1, so starting and ending weigh more than either ceiling. Try a larger size.</source>
        <translation>Ядро работает всего %1, поэтому время определяют не пределы, а затраты на запуск и завершение. Увеличьте размер.</translation>
    </message>
    <message>
        <source>It asks for %1 times the bytes that the job needs, more than memory could deliver, so it leans on the caches.</source>
        <translation>Ядро запрашивает больше байтов, чем нужно задаче (%1×). Память столько выдать не может, и выручают кэши.</translation>
    </message>
    <message>
        <source>No ceiling here bounds it. Its time goes to other work, such as integer instructions, shared memory, barriers or waiting for loads.</source>
        <translation>Ни один из этих пределов не достигнут. Время уходит на другое, например на целочисленные команды, разделяемую память, барьеры или ожидание данных из памяти.</translation>
    </message>
    <message>
        <source>Of its ceiling</source>
        <translation>Доля предела</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Регистры</translation>
    </message>
    <message>
        <source>Shared memory</source>
        <translation>Разд. память</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Занятость</translation>
    </message>
    <message>
        <source>%1 KiB</source>
        <translation>%1 КиБ</translation>
    </message>
    <message>
        <source>%1 J</source>
        <translation>%1 Дж</translation>
    </message>
    <message>
        <source>%1 mJ</source>
        <translation>%1 мДж</translation>
    </message>
    <message>
        <source>needs another GPU</source>
        <translation>нужен другой GPU</translation>
    </message>
    <message>
        <source>Energy for one result: %1.</source>
        <translation>Энергия на один результат: %1.</translation>
    </message>
    <message>
        <source>Copies are from pinned memory.</source>
        <translation>Передача идёт из закреплённой памяти.</translation>
    </message>
    <message>
        <source>Transpose this file of numbers, or this picture</source>
        <translation>Транспонировать этот файл с числами или изображение</translation>
    </message>
    <message>
        <source>Where to write; its extension chooses JSON, CSV, PNG, SVG or PDF</source>
        <translation>Куда сохранить; расширение задаёт формат: JSON, CSV, PNG, SVG или PDF</translation>
    </message>
    <message>
        <source>The slide of a lesson to show in the picture</source>
        <translation>Какой слайд урока показать на снимке</translation>
    </message>
    <message>
        <source>Use the machine that this command reaches, such as &quot;ssh gpu1&quot;</source>
        <translation>Использовать компьютер, доступный через эту команду, например &quot;ssh gpu1&quot;</translation>
    </message>
    <message>
        <source>Where gpulab is on that machine</source>
        <translation>Путь к gpulab на том компьютере</translation>
    </message>
    <message>
        <source>Open the window, or a result, lesson, kernel or matrix in it</source>
        <translation>Открыть окно или показать в нём результат, урок, ядро либо матрицу</translation>
    </message>
    <message>
        <source>Print or export a saved result</source>
        <translation>Вывести или экспортировать сохранённый результат</translation>
    </message>
    <message>
        <source>List the lessons, or write one as Markdown or as a PDF handout</source>
        <translation>Вывести список уроков или сохранить урок в Markdown либо как конспект в PDF</translation>
    </message>
    <message>
        <source>Check this machine, and a lesson&apos;s live slides on it</source>
        <translation>Проверить этот компьютер и то, как на нём работают слайды с запуском</translation>
    </message>
    <message>
        <source>Answer requests on standard input; this is what --via starts</source>
        <translation>Отвечать на запросы со стандартного ввода; эту команду запускает --via</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Слайды</translation>
    </message>
    <message>
        <source>A sweep is drawn on the Scaling page, and a single run on the others.</source>
        <translation>Серия изображается на странице «Масштабирование» (scaling), а отдельный запуск — на остальных.</translation>
    </message>
    <message>
        <source>No variant gave a right result, so there is no matrix to save.</source>
        <translation>Ни один вариант не дал верного результата, поэтому матрицы для сохранения нет.</translation>
    </message>
    <message>
        <source>Lab report: %1</source>
        <translation>Отчёт о лабораторной работе: %1</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>без GPU</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>No temperature was read with these results.</source>
        <translation>Для этих результатов температура не измерялась.</translation>
    </message>
    <message>
        <source>Where each figure came from</source>
        <translation>Откуда взяты числа</translation>
    </message>
    <message>
        <source>Each variant is verified before it is timed. A time is the median of repeated runs, and none is estimated or scaled.</source>
        <translation>Каждый вариант проверяется перед измерением. Время — медиана нескольких запусков; приблизительных и пересчитанных значений здесь нет.</translation>
    </message>
    <message>
        <source>A trial kernel</source>
        <translation>Пробное ядро</translation>
    </message>
    <message>
        <source>It cannot be read. For an NVIDIA card that needs the driver&apos;s libnvidia-ml, which nvidia-smi uses too.</source>
        <translation>Не считывается. Для карты NVIDIA нужна библиотека драйвера libnvidia-ml, которой пользуется и nvidia-smi.</translation>
    </message>
    <message>
        <source>Editor and exercises</source>
        <translation>Редактор и упражнения</translation>
    </message>
    <message>
        <source>NVRTC compiled a kernel, and the simulator ran it.</source>
        <translation>NVRTC скомпилировал ядро, и симулятор его выполнил.</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Шрифты</translation>
    </message>
    <message>
        <source>Japanese can be shown.</source>
        <translation>Японский текст отображается.</translation>
    </message>
    <message>
        <source>There is none for Japanese. Install the package fonts-noto-cjk.</source>
        <translation>Нет японского шрифта. Установите пакет fonts-noto-cjk.</translation>
    </message>
    <message>
        <source>Slides run on</source>
        <translation>Устройство для слайдов</translation>
    </message>
    <message>
        <source>Every live slide shows its effect here</source>
        <translation>Все слайды с запуском дают здесь ожидаемый эффект</translation>
    </message>
    <message>
        <source>Slides that do not show their effect here: %1. On those, R shows the recording</source>
        <translation>Слайдов без ожидаемого эффекта: %1. Клавиша R покажет на них сохранённый замер</translation>
    </message>
    <message>
        <source>Displays</source>
        <translation>Экраны</translation>
    </message>
    <message>
        <source>For notes beside the slides, extend the desktop to the projector instead of mirroring it.</source>
        <translation>Чтобы видеть заметки во время показа, расширьте рабочий стол на проектор, а не дублируйте его.</translation>
    </message>
    <message>
        <source>Check this machine</source>
        <translation>Проверить компьютер</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Check its slides</source>
        <translation>Проверить слайды</translation>
    </message>
    <message>
        <source>Something here does not work; the recordings still do</source>
        <translation>Не всё здесь работает, но сохранённые замеры доступны</translation>
    </message>
    <message>
        <source>Nothing is broken. Now check a lesson&apos;s slides</source>
        <translation>Неполадок нет. Теперь проверьте слайды урока</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Идёт проверка…</translation>
    </message>
    <message>
        <source>Counts are from the simulator</source>
        <translation>Счётчики получены в симуляторе</translation>
    </message>
    <message>
        <source>The slide expects “%1”, but here that figure is %2.</source>
        <translation>На слайде ожидается «%1», но здесь эта величина равна %2.</translation>
    </message>
    <message>
        <source>This run does not give “%1”.</source>
        <translation>Этот запуск не даёт величины «%1».</translation>
    </message>
    <message>
        <source>Your matrix</source>
        <translation>Ваша матрица</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Save the matrix…</source>
        <translation>Сохранить матрицу…</translation>
    </message>
    <message>
        <source>Type a row on each line, or paste cells from a spreadsheet. A file of numbers or a picture can be opened, or dropped here. The limit for cells is %1.</source>
        <translation>Введите матрицу построчно или вставьте ячейки из электронной таблицы. Файл с числами или изображение можно открыть или перетащить сюда. Элементов может быть не больше %1.</translation>
    </message>
    <message>
        <source>Transpose it</source>
        <translation>Транспонировать</translation>
    </message>
    <message>
        <source>Matrices and pictures</source>
        <translation>Матрицы и изображения</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Подключение…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Speaker notes</source>
        <translation>Заметки лектора</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>Далее: ответ</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>R shows the recording.</source>
        <translation>R покажет сохранённый замер.</translation>
    </message>
    <message>
        <source>Running… Esc stops it, and R shows the recording.</source>
        <translation>Выполняется… Esc — остановить, R — сохранённый замер.</translation>
    </message>
    <message>
        <source>Every time here is recorded on %1. R goes back.</source>
        <translation>Показаны сохранённые замеры на %1. R — вернуться.</translation>
    </message>
    <message>
        <source>PgDn next · P parameters · F5 run · N notes and keys · Esc leave</source>
        <translation>PgDn далее · P параметры · F5 запуск · N заметки и клавиши · Esc выход</translation>
    </message>
    <message>
        <source>PgDn goes back to the slide.</source>
        <translation>PgDn — вернуться к слайду.</translation>
    </message>
    <message>
        <source>Connect: %1</source>
        <translation>Подключить: %1</translation>
    </message>
    <message>
        <source>Add a remote GPU…</source>
        <translation>Добавить удалённый GPU…</translation>
    </message>
    <message>
        <source>Results, kernels, lessons and matrices</source>
        <translation>Результаты, ядра, уроки и матрицы</translation>
    </message>
    <message>
        <source>Running each slide…</source>
        <translation>Слайды запускаются по очереди…</translation>
    </message>
    <message>
        <source>Edit %1 in any editor. The slides follow each time you save.</source>
        <translation>Откройте %1 в любом редакторе. Слайды обновляются при каждом сохранении.</translation>
    </message>
    <message>
        <source>Export this page as a picture…</source>
        <translation>Экспорт страницы как изображения…</translation>
    </message>
    <message>
        <source>Export the temperature chart…</source>
        <translation>Экспорт графика температуры…</translation>
    </message>
    <message>
        <source>Export the table as CSV…</source>
        <translation>Экспорт таблицы в CSV…</translation>
    </message>
    <message>
        <source>Lab report as PDF…</source>
        <translation>Отчёт о работе в PDF…</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Вернуться к уроку</translation>
    </message>
    <message>
        <source>Back to the lab</source>
        <translation>Вернуться в лабораторию</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Редактировать копию…</translation>
    </message>
    <message>
        <source>Handout as PDF…</source>
        <translation>Конспект в PDF…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Режим показа</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>Экран для показа</translation>
    </message>
    <message>
        <source>Remote GPU</source>
        <translation>Удалённый GPU</translation>
    </message>
    <message>
        <source>For example: %1 or %2</source>
        <translation>Например: %1 или %2</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Подключить</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>GPU Lab&apos;s path there</source>
        <translation>Путь к GPU Lab на нём</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Забыть</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Начать обзор</translation>
    </message>
    <message>
        <source>This line must begin with one of these words and a colon: %1.</source>
        <translation>Эта строка должна начинаться с одного из этих слов и двоеточия: %1.</translation>
    </message>
    <message>
        <source>A slide can have “%1” only once. A heading starts the next slide.</source>
        <translation>«%1» может быть на слайде только один раз. Новый слайд начинается с заголовка.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Напишите так: %1</translation>
    </message>
    <message>
        <source>A line like this is missing: %1</source>
        <translation>Не хватает строки такого вида: %1</translation>
    </message>
    <message>
        <source>What opens here is never closed with “%1”.</source>
        <translation>Для начатого здесь фрагмента нет закрывающего «%1».</translation>
    </message>
    <message>
        <source>The Threads page shows the last variant, and “%1” has no threads to show.</source>
        <translation>Страница «Потоки» показывает последний вариант, а у «%1» нет потоков для показа.</translation>
    </message>
    <message>
        <source>“%1” does not go with a kernel or an exercise, whose first line says what runs.</source>
        <translation>«%1» нельзя указывать вместе с ядром или упражнением: что запускать, задаёт их первая строка.</translation>
    </message>
    <message>
        <source>There is no figure “%1”. Choose from: %2.</source>
        <translation>Величины «%1» нет. Доступны: %2.</translation>
    </message>
    <message>
        <source>A figure comes from a run, so this slide needs a gpulab block.</source>
        <translation>Величины берутся из запуска, поэтому на этом слайде нужен блок gpulab.</translation>
    </message>
    <message>
        <source>This slide&apos;s block has no “%1”. It has: %2.</source>
        <translation>В блоке этого слайда нет «%1». Доступны: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a picture in or below the lesson&apos;s folder.</source>
        <translation>«%1» должно быть изображением из папки урока или вложенной в неё.</translation>
    </message>
    <message>
        <source>The limit for slides in a lesson is %1.</source>
        <translation>Слайдов в уроке может быть не больше %1.</translation>
    </message>
    <message>
        <source>A lesson file can be at most %1.</source>
        <translation>Размер файла урока не может превышать %1.</translation>
    </message>
    <message>
        <source>The limit for rows in a matrix is %1. Use a part of it.</source>
        <translation>Строк в матрице может быть не больше %1. Возьмите её часть.</translation>
    </message>
    <message>
        <source>The limit for columns in a matrix is %1. Use a part of it.</source>
        <translation>Столбцов в матрице может быть не больше %1. Возьмите её часть.</translation>
    </message>
    <message>
        <source>The limit for cells in a matrix is %1. At a width of %2, the limit for rows is %3. Use a part of it.</source>
        <translation>Элементов в матрице может быть не больше %1, то есть при ширине %2 строк — не больше %3. Возьмите часть матрицы.</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2. Put each row on a line of its own.</source>
        <translation>Строка файла %1 длиннее %2. Начинайте каждую строку матрицы с новой строки.</translation>
    </message>
    <message>
        <source>A matrix file can be at most %1. Use a part of it.</source>
        <translation>Размер файла с матрицей не может превышать %1. Возьмите её часть.</translation>
    </message>
    <message>
        <source>Row %1, column %2:</source>
        <translation>Строка %1, столбец %2:</translation>
    </message>
    <message>
        <source>Row %1 (line %2 of the file), column %3:</source>
        <translation>Строка %1 (в файле — строка %2), столбец %3:</translation>
    </message>
    <message>
        <source>the cell is empty. Put a number in it, such as 0.</source>
        <translation>элемент не задан. Впишите число, например 0.</translation>
    </message>
    <message>
        <source>this row has a length of %1, but row 1 has %2. Make all rows equally long.</source>
        <translation>длина этой строки — %1, а первой — %2. Сделайте все строки одной длины.</translation>
    </message>
    <message>
        <source>“%1” and the earlier “%2” have different decimal marks. Use either points or commas throughout.</source>
        <translation>в «%1» и выше, в «%2», разные десятичные разделители. Используйте везде либо точку, либо запятую.</translation>
    </message>
    <message>
        <source>“%1” could be a decimal or a whole number. For a decimal, write %2. For whole numbers, remove the thousands separators.</source>
        <translation>«%1» может быть и дробным, и целым числом. Если оно дробное, напишите %2. Если числа целые, уберите разделители разрядов.</translation>
    </message>
    <message>
        <source>“%1” could be one number or two. Add the first line “sep=;” for one, or “sep=,” for two.</source>
        <translation>«%1» может быть одним числом или двумя. Добавьте первую строку «sep=;», если оно одно, или «sep=,», если их два.</translation>
    </message>
    <message>
        <source>the no-break spaces in “%1” could separate thousands or columns. Remove them, or put semicolons between the columns.</source>
        <translation>неразрывные пробелы в «%1» могут разделять и разряды, и столбцы. Уберите их или разделите столбцы точкой с запятой.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Correct it.</source>
        <translation>«%1» — не число. Исправьте его.</translation>
    </message>
    <message>
        <source>If the commas are part of the numbers, use semicolons between or after them.</source>
        <translation>Если запятые входят в сами числа, ставьте между числами или после них точку с запятой.</translation>
    </message>
    <message>
        <source>If this line is a title, begin it with #.</source>
        <translation>Если это заголовок, начните строку с #.</translation>
    </message>
    <message>
        <source>This is not a text file. In your spreadsheet, save it as CSV.</source>
        <translation>Это не текстовый файл. Сохраните электронную таблицу в формате CSV.</translation>
    </message>
    <message>
        <source>No row of numbers was found. Write each row on a line, such as: 1 2 3</source>
        <translation>Не найдено ни одной строки чисел. Запишите матрицу построчно, например: 1 2 3</translation>
    </message>
    <message>
        <source>The name must end in one of these: %1.</source>
        <translation>Имя должно оканчиваться на одно из расширений: %1.</translation>
    </message>
    <message>
        <source>A matrix of your own goes with the transpose, not with “%1”.</source>
        <translation>Ваша матрица подходит только для транспонирования, а не для «%1».</translation>
    </message>
    <message>
        <source>Your matrix is not loaded. Open it on the Data page, or name its file with --input.</source>
        <translation>Ваша матрица не загружена. Откройте её на странице «Данные» или укажите файл с помощью --input.</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. Choose from: %2, or name a Markdown file.</source>
        <translation>Урока «%1» нет. Доступны: %2. Можно также указать файл Markdown.</translation>
    </message>
    <message>
        <source>CUDA reported %1 in %2. GPU Lab carries on in a new process; if it happens again, check the card with nvidia-smi.</source>
        <translation>CUDA сообщила об ошибке %1 в %2. GPU Lab продолжает работу в новом процессе; если ошибка повторится, проверьте карту с помощью nvidia-smi.</translation>
    </message>
    <message>
        <source>connection lost</source>
        <translation>связь потеряна</translation>
    </message>
    <message>
        <source>“%1” could not be started on this machine. Check the command.</source>
        <translation>Не удалось запустить «%1» на этом компьютере. Проверьте команду.</translation>
    </message>
    <message>
        <source>GPU Lab was not found at the far end. Install it there, or give its path.</source>
        <translation>На удалённом компьютере не найдена программа GPU Lab. Установите её там или укажите путь к ней.</translation>
    </message>
    <message>
        <source>Give a command such as “ssh gpu1”, with every quotation mark closed, and the program&apos;s name or path.</source>
        <translation>Укажите команду, например «ssh gpu1», и имя программы. Все кавычки в команде должны быть закрыты.</translation>
    </message>
    <message>
        <source>What the far end sent is not what GPU Lab sends. The command must pass on input and output unchanged.</source>
        <translation>Ответ удалённого компьютера не похож на ответ GPU Lab. Команда должна передавать ввод и вывод без изменений.</translation>
    </message>
    <message>
        <source>The connection was closed.</source>
        <translation>Соединение закрыто.</translation>
    </message>
    <message>
        <source>%1 stopped answering. Finished results are kept, and the next run connects again.</source>
        <translation>Компьютер %1 перестал отвечать. Готовые результаты не пропали, а при следующем запуске программа подключится снова.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. Finished results are kept, and the next run connects again.</source>
        <translation>Связь с %1 потеряна. Готовые результаты не пропали, а при следующем запуске программа подключится снова.</translation>
    </message>
    <message>
        <source>Waiting for “%1”…</source>
        <translation>Ожидание ответа от «%1»…</translation>
    </message>
    <message>
        <source>The heat test ended early, because the GPU or the connection to it failed.</source>
        <translation>Тест нагрева прерван из-за сбоя GPU или связи с ним.</translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>The heat test ran out of memory. Choose a smaller size.</source>
        <translation>Для теста нагрева не хватило памяти. Выберите размер поменьше.</translation>
    </message>
    <message>
        <source>The memory ceiling was measured with a copy; only reading, only writing or a warm cache can beat it.</source>
        <translation>Предел памяти измерен на копировании. Его можно превысить, если ядро только читает, только пишет или находит данные в кэше.</translation>
    </message>
    <message>
        <source>The GPU is %1× faster than the best CPU code, with or without the copies</source>
        <translation>GPU быстрее лучшего кода для CPU: ускорение %1× с передачей данных и без неё</translation>
    </message>
    <message>
        <source>Give the compiler these options too</source>
        <translation>Передать компилятору также эти параметры</translation>
    </message>
    <message>
        <source>Give these arguments to each program that is checked</source>
        <translation>Передать эти аргументы каждой проверяемой программе</translation>
    </message>
    <message>
        <source>Give this standard input to each program that is checked</source>
        <translation>Подать этот файл на вход каждой проверяемой программе</translation>
    </message>
    <message>
        <source>Check programs unconfined, with all your rights</source>
        <translation>Проверять программы без изоляции, со всеми вашими правами</translation>
    </message>
    <message>
        <source>Stand in for nvcc; what it builds runs on the simulator</source>
        <translation>Работать вместо nvcc; собранная программа выполняется в симуляторе</translation>
    </message>
    <message>
        <source>Find the faults of kernels and programs in the simulator</source>
        <translation>Найти ошибки в ядрах и программах с помощью симулятора</translation>
    </message>
    <message>
        <source>Another version of GPU Lab built this program. Build it again.</source>
        <translation>Эта программа собрана другой версией GPU Lab. Соберите её заново.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>What the program reads from its standard input</source>
        <translation>То, что программа читает из стандартного ввода</translation>
    </message>
    <message>
        <source>What the program prints</source>
        <translation>Вывод программы</translation>
    </message>
    <message>
        <source>Running on the simulator…</source>
        <translation>Выполняется в симуляторе…</translation>
    </message>
    <message>
        <source>Press Run to build this program and run it on the simulator</source>
        <translation>Нажмите «Запустить», чтобы собрать программу и выполнить её в симуляторе</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>%1 waits at this barrier, but %2 goes round it. Move __syncthreads() out of the condition or loop that only some threads of the block enter.</source>
        <translation>%1 ждёт на этом барьере, а %2 его обходит. Вынесите __syncthreads() из условия или цикла, куда входит лишь часть потоков блока.</translation>
    </message>
    <message>
        <source>%1 is lane %2 of its warp, and its own mask %3 leaves it out. Every lane that makes the call must be in the mask.</source>
        <translation>%1 имеет номер %2 в варпе, но не входит в собственную маску %3. В маске должны быть все потоки, выполняющие вызов.</translation>
    </message>
    <message>
        <source>No barrier works between blocks: write the results to a second buffer, and leave the one that is read unchanged until the kernel ends. If all update one value, use an atomic.</source>
        <translation>Между блоками барьеры не действуют: пишите результаты во второй буфер, а читаемый не меняйте до конца ядра. Если все обновляют одно значение, нужна атомарная операция.</translation>
    </message>
    <message>
        <source>Give each thread its own element, or use an atomic such as atomicAdd.</source>
        <translation>Дайте каждому потоку свой элемент или используйте атомарную операцию, например atomicAdd.</translation>
    </message>
    <message>
        <source>Both are in one warp, whose lanes need not run in step: read into a variable, call __syncwarp(), write, and call __syncwarp() again.</source>
        <translation>Оба потока в одном варпе, но не обязаны выполняться синхронно: прочитайте значение в переменную, вызовите __syncwarp(), запишите и снова вызовите __syncwarp().</translation>
    </message>
    <message>
        <source>Its size, %1, counts elements where bytes are needed: allocate and copy n * sizeof(%2).</source>
        <translation>Его размер, %1, задан в элементах, а нужны байты: выделяйте и копируйте n * sizeof(%2).</translation>
    </message>
    <message>
        <source>Failed call</source>
        <translation>Ошибка вызова</translation>
    </message>
    <message>
        <source>Host pointer in a kernel</source>
        <translation>Указатель хоста в ядре</translation>
    </message>
    <message>
        <source>Device pointer on the host</source>
        <translation>Указатель устройства на хосте</translation>
    </message>
    <message>
        <source>Use after free</source>
        <translation>Обращение после освобождения</translation>
    </message>
    <message>
        <source>Missing synchronization</source>
        <translation>Нет синхронизации</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Аварийное завершение</translation>
    </message>
    <message>
        <source>Limit reached</source>
        <translation>Достигнут предел</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Примечание</translation>
    </message>
    <message>
        <source>%1 fails with %2.</source>
        <translation>%1 завершается с ошибкой %2.</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>It asks for %1 bytes, more than the GPU has. Is the size negative, or not yet set?</source>
        <translation>Запрошено %1 Б — больше, чем есть у GPU. Может быть, размер отрицателен или ещё не задан?</translation>
    </message>
    <message>
        <source>The direction is %1, but the pointers call for %2. The destination comes first.</source>
        <translation>Указано направление %1, а указателям соответствует %2. Первым идёт адрес назначения.</translation>
    </message>
    <message>
        <source>The pointer “%1” is null. Allocate its memory first.</source>
        <translation>Указатель «%1» нулевой. Сначала выделите память.</translation>
    </message>
    <message>
        <source>The pointer “%1” does not point into device memory. Pass the pointer that cudaMalloc gave, without &amp;.</source>
        <translation>Указатель «%1» ведёт не в память устройства. Передайте указатель, полученный от cudaMalloc, без &amp;.</translation>
    </message>
    <message>
        <source>It needs %1 bytes of “%2”, which has %3 from there on. Sizes are in bytes: n * sizeof(type).</source>
        <translation>Нужно %1 Б, а в «%2» от этого адреса до конца — только %3. Размеры задаются в байтах: n * sizeof(тип).</translation>
    </message>
    <message>
        <source>The width of a row, %1, is more than the pitch, %2. Both are in bytes.</source>
        <translation>Ширина строки, %1, больше шага, %2. Обе величины задаются в байтах.</translation>
    </message>
    <message>
        <source>It needs the __device__ or __constant__ variable itself: its name, without &amp; and without quotation marks.</source>
        <translation>Нужна сама переменная __device__ или __constant__: её имя, без &amp; и без кавычек.</translation>
    </message>
    <message>
        <source>This memory must be released with %1.</source>
        <translation>Эту память нужно освобождать через %1.</translation>
    </message>
    <message>
        <source>The pointer is not one that an allocation returned.</source>
        <translation>Это не тот указатель, который был получен при выделении памяти.</translation>
    </message>
    <message>
        <source>The memory is freed a second time.</source>
        <translation>Память освобождается второй раз.</translation>
    </message>
    <message>
        <source>There is no device %1. The simulator is one GPU, number 0.</source>
        <translation>Устройства %1 нет. Симулятор — это один GPU с номером 0.</translation>
    </message>
    <message>
        <source>The argument “%1” was never created, or has been destroyed.</source>
        <translation>Объект в аргументе «%1» не был создан или уже уничтожен.</translation>
    </message>
    <message>
        <source>Both events must be created with timing, and recorded with cudaEventRecord.</source>
        <translation>Оба события нужно создать с замером времени и поставить в стрим через cudaEventRecord.</translation>
    </message>
    <message>
        <source>It works only on memory from %1.</source>
        <translation>Вызов работает только с памятью, выделенной через %1.</translation>
    </message>
    <message>
        <source>The value of “%1” is not allowed.</source>
        <translation>Недопустимое значение «%1».</translation>
    </message>
    <message>
        <source>%1 uses the address %2, which is in the host&apos;s memory.</source>
        <translation>%1 обращается по адресу %2, который находится в памяти хоста.</translation>
    </message>
    <message>
        <source>It came in the argument “%1”.</source>
        <translation>Он передан в аргументе «%1».</translation>
    </message>
    <message>
        <source>It came inside a struct or an array, whose copy still points at the host.</source>
        <translation>Он передан внутри структуры или массива, копия которых по-прежнему указывает на хост.</translation>
    </message>
    <message>
        <source>Give the kernel memory from cudaMalloc or cudaMallocManaged.</source>
        <translation>Передайте ядру память, выделенную через cudaMalloc или cudaMallocManaged.</translation>
    </message>
    <message>
        <source>Host code uses %1, which is in device memory. Copy it with cudaMemcpy, or allocate it with cudaMallocManaged.</source>
        <translation>Код хоста обращается к %1 в памяти устройства. Скопируйте данные через cudaMemcpy или выделите память через cudaMallocManaged.</translation>
    </message>
    <message>
        <source>%1 uses %2 after it was freed. Free it after its last use.</source>
        <translation>%1 обращается к %2 после освобождения памяти. Освобождайте её после последнего обращения.</translation>
    </message>
    <message>
        <source>This line uses %1 after it was freed. Free it after its last use.</source>
        <translation>Эта строка обращается к %1 после освобождения памяти. Освобождайте её после последнего обращения.</translation>
    </message>
    <message>
        <source>Host code uses %1, outside the array.</source>
        <translation>Код хоста обращается к %1 за границей массива.</translation>
    </message>
    <message>
        <source>%1 needs %2 bytes of the host&apos;s “%3”, which has %4 from there on. Make the sizes of the array and the copy agree.</source>
        <translation>Вызову %1 нужно %2 Б, а в массиве хоста «%3» от этого адреса до конца — только %4. Согласуйте размер массива и объём передачи.</translation>
    </message>
    <message>
        <source>%1 uses %2, and so does %3 from line %4, in another stream. One of them writes, and either may come first. Put both in one stream, or join the streams with cudaEventRecord and cudaStreamWaitEvent.</source>
        <translation>К %2 обращаются и %1, и %3 из строки %4, в разных стримах. Одно из обращений — запись, а их порядок не определён. Поместите их в один стрим или свяжите стримы через cudaEventRecord и cudaStreamWaitEvent.</translation>
    </message>
    <message>
        <source>Host code reads the copy of %1 from line %2, but nothing had been written there. Does a kernel write every element?</source>
        <translation>Код хоста читает копию %1, сделанную в строке %2, но туда ничего не было записано. Все ли элементы записывает ядро?</translation>
    </message>
    <message>
        <source>Host code uses %1 while %2 from line %3 may still be at work on it. Wait first, with cudaDeviceSynchronize() or cudaStreamSynchronize().</source>
        <translation>Код хоста обращается к %1, хотя %2 из строки %3, возможно, ещё работает с этой памятью. Сначала дождитесь завершения, вызвав cudaDeviceSynchronize() или cudaStreamSynchronize().</translation>
    </message>
    <message>
        <source>The program ends without waiting for %1, so what it printed is lost. Call cudaDeviceSynchronize() before the end.</source>
        <translation>Программа завершается, не дождавшись %1, и вывод ядра теряется. Перед выходом вызовите cudaDeviceSynchronize().</translation>
    </message>
    <message>
        <source>The program was stopped at its limit of %1 s. Does the loop end?</source>
        <translation>Программа остановлена: истекло отведённое ей время (%1 с). Заканчивается ли цикл?</translation>
    </message>
    <message>
        <source>The program was stopped at its limit of %1 of memory.</source>
        <translation>Программа остановлена: исчерпана отведённая ей память (%1).</translation>
    </message>
    <message>
        <source>The program was stopped at its limit of %1 of output.</source>
        <translation>Программа остановлена: объём вывода достиг предела (%1).</translation>
    </message>
    <message>
        <source>The host code overflowed its stack. Allocate large arrays with new or malloc, and check that recursion ends.</source>
        <translation>Код хоста переполнил стек. Выделяйте большие массивы через new или malloc и проверьте, заканчивается ли рекурсия.</translation>
    </message>
    <message>
        <source>The host code used a null pointer, and crashed.</source>
        <translation>Код хоста обратился по нулевому указателю и аварийно завершился.</translation>
    </message>
    <message>
        <source>The host code crashed (%1).</source>
        <translation>Код хоста аварийно завершился (%1).</translation>
    </message>
    <message>
        <source>The memory that this line allocates (%1) is never freed. Call %2 when it is no longer needed.</source>
        <translation>Память, выделенная в этой строке (%1), не освобождается. Вызовите %2, когда она больше не нужна.</translation>
    </message>
    <message>
        <source>cudaMemset sets bytes, so each element of “%1” becomes %2 and not %3. Fill it in a kernel, or copy the values from the host.</source>
        <translation>cudaMemset задаёт байты, поэтому каждый элемент «%1» станет равен %2, а не %3. Заполните массив в ядре или скопируйте значения с хоста.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are two names for the same extern __shared__ memory. Declare one, and let a pointer into it mark where the second part starts.</source>
        <translation>«%1» и «%2» — два имени одной и той же памяти extern __shared__. Объявите один массив, а начало второй части задайте указателем внутрь него.</translation>
    </message>
    <message>
        <source>This copy overwrites a kernel&apos;s results in “%1” before anyone has read them. To fetch them, put the host&apos;s pointer first and use cudaMemcpyDeviceToHost.</source>
        <translation>Эта передача затирает результаты ядра в «%1», которые ещё никто не прочитал. Чтобы забрать их, поставьте первым указатель хоста и укажите cudaMemcpyDeviceToHost.</translation>
    </message>
    <message>
        <source>This printf has fewer arguments than its format asks for.</source>
        <translation>У этого printf меньше аргументов, чем требует формат.</translation>
    </message>
    <message>
        <source>This time is the simulator&apos;s, and says nothing of a GPU&apos;s. Compare the counts, or run the program on a GPU.</source>
        <translation>Это время симулятора, и о времени GPU оно ничего не говорит. Сравнивайте счётчики или запустите программу на GPU.</translation>
    </message>
    <message>
        <source>Today&apos;s CUDA on Linux has no %1, so GPU Lab stands in for it. Write %2 instead.</source>
        <translation>В нынешней CUDA для Linux нет %1, поэтому GPU Lab подставляет замену. Теперь пишут %2.</translation>
    </message>
    <message>
        <source>Today&apos;s CUDA gives %1 other arguments, so GPU Lab stands in for the old form. Write %2 instead.</source>
        <translation>В нынешней CUDA у %1 другие аргументы, поэтому GPU Lab подставляет замену для прежней формы. Теперь пишут %2.</translation>
    </message>
    <message>
        <source>Today&apos;s CUDA on Linux has no %1, so GPU Lab stands in for it. It can be left out.</source>
        <translation>В нынешней CUDA для Linux нет %1, поэтому GPU Lab подставляет замену. Без этого можно обойтись.</translation>
    </message>
    <message>
        <source>The simulator does not have %1, so the call fails. The program may still be right on a GPU.</source>
        <translation>В симуляторе нет %1, поэтому вызов завершается ошибкой. На GPU программа может работать верно.</translation>
    </message>
    <message>
        <source>The memory was allocated on line %1.</source>
        <translation>Память выделена в строке %1.</translation>
    </message>
    <message>
        <source>It was freed on line %1.</source>
        <translation>Она освобождена в строке %1.</translation>
    </message>
    <message>
        <source>The kernel was launched on line %1.</source>
        <translation>Ядро запущено в строке %1.</translation>
    </message>
    <message>
        <source>The compiler option “%1” is not allowed here. A program of your own can have it with gpulab exec.</source>
        <translation>Параметр компилятора «%1» здесь недопустим. Для своей программы его можно задать через gpulab exec.</translation>
    </message>
    <message>
        <source>A program&apos;s source or input can be at most %1.</source>
        <translation>Исходный текст или ввод программы не может превышать %1.</translation>
    </message>
    <message>
        <source>A whole program needs g++, which was not found. Install it, for example with: sudo apt install g++. Kernels without main() work without it.</source>
        <translation>Для целой программы нужен g++, но он не найден. Установите его, например так: sudo apt install g++. Ядра без main() работают и без него.</translation>
    </message>
    <message>
        <source>This system cannot confine a program: that needs Landlock, from Linux 5.13. If you trust the code, use gpulab check --no-sandbox.</source>
        <translation>Эта система не может изолировать программу: нужен Landlock из Linux 5.13 или новее. Если вы доверяете коду, используйте gpulab check --no-sandbox.</translation>
    </message>
    <message>
        <source>%1 cannot be started (%2).</source>
        <translation>Не удаётся запустить %1 (%2).</translation>
    </message>
    <message>
        <source>The system refused more main memory.</source>
        <translation>Система отказала в выделении оперативной памяти.</translation>
    </message>
    <message>
        <source>The program does not compile.</source>
        <translation>Программа не компилируется.</translation>
    </message>
    <message>
        <source>The program was stopped before its end.</source>
        <translation>Программа остановлена до завершения.</translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation>Программа завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>The program ran to its end, with faults.</source>
        <translation>Программа выполнилась до конца, но с ошибками.</translation>
    </message>
    <message>
        <source>The program ran to its end, and launched no kernel.</source>
        <translation>Программа выполнилась до конца и не запустила ни одного ядра.</translation>
    </message>
    <message>
        <source>The program ran to its end, and the simulator found no fault.</source>
        <translation>Программа выполнилась до конца, и симулятор не нашёл ошибок.</translation>
    </message>
    <message>
        <source>Check chosen blocks of a large launch, or every block</source>
        <translation>Проверять выбранные блоки большого запуска или все блоки</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>Симулятор</translation>
    </message>
    <message>
        <source>%1 could not be run. Install it to have this ratio.</source>
        <translation>Не удалось запустить %1. Установите его, чтобы получить это отношение.</translation>
    </message>
    <message>
        <source>Time our best kernels and the simulator beside their peers</source>
        <translation>Сравнить по времени наши лучшие ядра и симулятор с аналогами</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>Осталось около %1 с</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Осталось около %1 мин</translation>
    </message>
    <message>
        <source>About %1 h left</source>
        <translation>Осталось около %1 ч</translation>
    </message>
    <message>
        <source>Blocks with every check, out of %1: %2.</source>
        <translation>Из всех блоков (%1) полностью проверены: %2.</translation>
    </message>
    <message>
        <source>Blocks whose first part had every check, out of %1: %2.</source>
        <translation>Из всех блоков (%1) полностью проверено только начало этих: %2.</translation>
    </message>
    <message>
        <source>Blocks with every check, out of %1: %2, and the first part of %3.</source>
        <translation>Из всех блоков (%1) полностью проверены: %2, а также начало блоков %3.</translation>
    </message>
    <message>
        <source>Blocks with every check, over all launches: %1 out of %2.</source>
        <translation>Полностью проверено блоков во всех запусках: %1 из %2.</translation>
    </message>
    <message>
        <source>Races, undefined values and counts are for those blocks alone; bounds and the answer are for all. To check every block, give --check all.</source>
        <translation>Поиск гонок и неопределённых значений, как и счётчики, охватывает только эти блоки; границы массивов и ответ проверены везде. Чтобы проверить каждый блок, укажите --check all.</translation>
    </message>
    <message>
        <source>All blocks of a cooperative launch must be on the GPU at once. There are %1, and room for %2. Ask cudaOccupancyMaxActiveBlocksPerMultiprocessor.</source>
        <translation>При кооперативном запуске все блоки должны находиться на GPU одновременно. Блоков: %1, а помещается: %2. Узнайте это число у cudaOccupancyMaxActiveBlocksPerMultiprocessor.</translation>
    </message>
    <message>
        <source>%1 uses a texture or surface object that was never created, or has been destroyed.</source>
        <translation>%1 использует объект текстуры или поверхности, который не был создан или уже уничтожен.</translation>
    </message>
    <message>
        <source>Each block ends, but all %1 together need more steps than the limit (%2). Is the grid larger than the work needs?</source>
        <translation>Каждый блок завершается, но всем вместе (блоков: %1) нужно больше шагов, чем позволяет предел (%2). Может быть, сетка больше, чем требует задача?</translation>
    </message>
    <message>
        <source>This cannot be done while a stream is being captured into a graph. Do it before cudaStreamBeginCapture, or give an Async call the captured stream.</source>
        <translation>Это нельзя делать, пока стрим захватывается в граф. Сделайте это до cudaStreamBeginCapture или передайте захватываемый стрим в вызов с окончанием Async.</translation>
    </message>
    <message>
        <source>Another stream has captured work that this one does not wait for. Record an event there, and wait for it here.</source>
        <translation>В другом стриме захвачена работа, которую этот стрим не ждёт. Поставьте в тот стрим событие и дождитесь его здесь.</translation>
    </message>
    <message>
        <source>The leading dimension of “%1” is %2, less than its number of rows, %3. cuBLAS stores a matrix column by column.</source>
        <translation>Ведущая размерность «%1» равна %2, а это меньше числа строк (%3). cuBLAS хранит матрицу по столбцам.</translation>
    </message>
    <message>
        <source>%1 reads %2, where no defined value has been written.</source>
        <translation>%1 читает %2, куда не записано определённое значение.</translation>
    </message>
    <message>
        <source>The simulator runs neither the library steps nor Hopper&apos;s own instructions. Choose a GPU or the recordings as the device.</source>
        <translation>Симулятор не выполняет ни библиотечные варианты, ни особые команды Hopper. Выберите в списке устройств GPU или сохранённые замеры.</translation>
    </message>
    <message>
        <source>Check every block</source>
        <translation>Проверить все блоки</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>blocks</comment>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>The program ran to its end with no fault found, but only chosen blocks had every check.</source>
        <translation>Программа выполнилась до конца, ошибок не найдено, но полностью проверены только выбранные блоки.</translation>
    </message>
    <message>
        <source>Blocks counted</source>
        <translation>Учтено блоков</translation>
    </message>
    <message>
        <source>Print each thread&apos;s variables whenever it comes to this line</source>
        <translation>Печатать переменные каждого потока, когда он доходит до этой строки</translation>
    </message>
    <message>
        <source>--watch stops after %1 records.</source>
        <translation>--watch выводит только первые срабатывания: не больше %1.</translation>
    </message>
    <message>
        <source>No thread came to a watched line. Choose a statement in a kernel or a device function.</source>
        <translation>Ни один поток не дошёл до отслеживаемой строки. Выберите оператор в ядре или в функции устройства.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>не определено</translation>
    </message>
    <message>
        <source>Press Step this many times before the picture is taken</source>
        <translation>Столько раз нажать «Шаг» перед снимком</translation>
    </message>
    <message>
        <source>Lay this saved run beside the other</source>
        <translation>Показать рядом этот сохранённый прогон</translation>
    </message>
    <message>
        <source>Write a saved run&apos;s timeline for Perfetto</source>
        <translation>Экспортировать хронологию сохранённого прогона для Perfetto</translation>
    </message>
    <message>
        <source>Build a CUDA program and run it on the simulator or a GPU; its arguments follow --</source>
        <translation>Собрать программу CUDA и запустить её в симуляторе или на GPU; её аргументы идут после --</translation>
    </message>
    <message>
        <source>Click to go to its writer. Scroll to zoom.</source>
        <translation>Щёлкните элемент, чтобы найти записавший его поток. Колесо — масштаб.</translation>
    </message>
    <message>
        <source>Click to open block %1</source>
        <translation>Щёлкните, чтобы открыть блок %1</translation>
    </message>
    <message>
        <source>Thread %1 of block %2</source>
        <translation>Поток %1 блока %2</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>разделяемая</translation>
    </message>
    <message>
        <source>global</source>
        <translation>глобальная</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>блок %1</translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation>Стрим %1</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Температура</translation>
    </message>
    <message>
        <source>host code</source>
        <translation>код хоста</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>Other: %1</source>
        <translation>Другой: %1</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>The times are CUPTI&apos;s, from one run. Tracing makes each CUDA call a little longer.</source>
        <translation>Время измерено CUPTI за один прогон. Трассировка немного удлиняет каждый вызов CUDA.</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Счётчики</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>The text in the editor is not saved. Save it first?</source>
        <translation>Текст в редакторе не сохранён. Сохранить его?</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>Моя программа</translation>
    </message>
    <message>
        <source>Write a condition such as i &gt;= n &amp;&amp; threadIdx.x == 0. Until then, this breakpoint is passed by.</source>
        <translation>Напишите условие вида i &gt;= n &amp;&amp; threadIdx.x == 0. До тех пор эта точка останова пропускается.</translation>
    </message>
    <message>
        <source>There is no variable “%1” on this line.</source>
        <translation>В этой строке нет переменной «%1».</translation>
    </message>
    <message>
        <source>Stop on line %1 if</source>
        <translation>Останов в строке %1, если</translation>
    </message>
    <message>
        <source>always</source>
        <translation>всегда</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>To the next breakpoint or finding (F8). Click beside a line, or press Ctrl+B, to set a breakpoint.</source>
        <translation>До следующей точки останова или ошибки (F8). Чтобы поставить точку останова, щёлкните рядом со строкой или нажмите Ctrl+B.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Source files</source>
        <translation>Исходные файлы</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Работа</translation>
    </message>
    <message>
        <source>This run has no times</source>
        <translation>В этом прогоне время не измерено</translation>
    </message>
    <message>
        <source>A saved run does not hold its threads</source>
        <translation>В сохранённом прогоне нет данных о потоках</translation>
    </message>
    <message>
        <source>No thread got as far as its first line</source>
        <translation>Ни один поток не дошёл до первой строки</translation>
    </message>
    <message>
        <source>Every thread will show here</source>
        <translation>Здесь будет виден каждый поток</translation>
    </message>
    <message>
        <source>After a run in the simulator, Step and Back move a line at a time. Click beside a line to set a breakpoint, and Continue goes there.</source>
        <translation>После прогона в симуляторе «Шаг» и «Назад» перемещают на одну строку. Щёлкните рядом со строкой, чтобы поставить точку останова, и «Продолжить» приведёт к ней.</translation>
    </message>
    <message>
        <source>Run again, and keep that launch</source>
        <translation>Повторить и сохранить этот запуск</translation>
    </message>
    <message>
        <source>Run it in the simulator, to see its threads</source>
        <translation>Запустить в симуляторе и увидеть потоки</translation>
    </message>
    <message>
        <source>Saved runs (*.json)</source>
        <translation>Сохранённые прогоны (*.json)</translation>
    </message>
    <message>
        <source>Save this run…</source>
        <translation>Сохранить этот прогон…</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>Открыть сохранённый прогон…</translation>
    </message>
    <message>
        <source>Lay a saved run beside it…</source>
        <translation>Сравнить с сохранённым прогоном…</translation>
    </message>
    <message>
        <source>Lay the run before beside it</source>
        <translation>Сравнить с предыдущим прогоном</translation>
    </message>
    <message>
        <source>the run before</source>
        <translation>предыдущий прогон</translation>
    </message>
    <message>
        <source>Show it alone</source>
        <translation>Без сравнения</translation>
    </message>
    <message>
        <source>Trace for Perfetto…</source>
        <translation>Трасса для Perfetto…</translation>
    </message>
    <message>
        <source>GPU now: %1</source>
        <translation>GPU сейчас: %1</translation>
    </message>
    <message>
        <source>the first %1, in order</source>
        <translation>по порядку, только первые: %1</translation>
    </message>
    <message>
        <source>in order; on a GPU, to scale and with the temperature</source>
        <translation>по порядку; на GPU — в масштабе времени и с температурой</translation>
    </message>
    <message>
        <source>to scale, without the start of CUDA; scroll to zoom</source>
        <translation>в масштабе времени, без инициализации CUDA; колесо приближает</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Этот прогон</translation>
    </message>
    <message>
        <source>Running on the GPU…</source>
        <translation>Выполняется на GPU…</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Компиляция…</translation>
    </message>
    <message>
        <source>Press Run to build this program and time it on the GPU</source>
        <translation>Нажмите «Запустить», чтобы собрать программу и измерить её время на GPU</translation>
    </message>
    <message>
        <source>It goes wrong on the GPU, at the size chosen under Experiments</source>
        <translation>На GPU при размере из раздела «Эксперименты» ядро работает неверно</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Массив</translation>
    </message>
    <message>
        <source>Rows of</source>
        <translation>Длина строки</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Go to the costliest</source>
        <translation>К самому дорогому</translation>
    </message>
    <message>
        <source>Optimised, on average: %1</source>
        <translation>После оптимизации, в среднем: %1</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Any of 0 to %1, counted with x running fastest</source>
        <translation>От 0 до %1; быстрее всего меняется x</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Переменные</translation>
    </message>
    <message>
        <source>Memory cost</source>
        <translation>Цена доступа</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Стек вызовов</translation>
    </message>
    <message>
        <source>Memory cost in block %1, on line %2</source>
        <translation>Цена доступа: блок %1, строка %2</translation>
    </message>
    <message>
        <source>Variables in block %1, after line %2</source>
        <translation>Переменные блока %1 после строки %2</translation>
    </message>
    <message>
        <source>Searching… Esc stops it</source>
        <translation>Поиск… Esc — остановить</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Повтор запуска…</translation>
    </message>
    <message>
        <source>The memory of launch %1 was not kept, since the launches before it took all the room.</source>
        <translation>Состояние памяти для запуска %1 не сохранено: предыдущие запуски заняли всё место.</translation>
    </message>
    <message>
        <source>This block is replayed alone, so the arrays lack what earlier blocks wrote.</source>
        <translation>Этот блок повторён отдельно, поэтому в массивах нет того, что записали предыдущие блоки.</translation>
    </message>
    <message>
        <source>Click a thread to follow it, or an element to go to its writer.</source>
        <translation>Щёлкните поток, чтобы следить за ним, или элемент, чтобы найти, кто его записал.</translation>
    </message>
    <message>
        <source>On the GPU, %1 returned %2. The simulator can find the cause, which may lie in an earlier kernel.</source>
        <translation>На GPU вызов %1 вернул %2. Причина может быть в одном из предыдущих ядер; её может найти симулятор.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s CUPTI did not start, so the program ran without a timeline: %1</source>
        <translation>NVIDIA CUPTI не запустился, поэтому программа выполнена без хронологии: %1</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s CUPTI was not found, so the program ran without a timeline. Install it with the CUDA toolkit, or name its folder in GPULAB_CUPTI.</source>
        <translation>NVIDIA CUPTI не найден, поэтому программа выполнена без хронологии. Установите его вместе с CUDA Toolkit или укажите его папку в GPULAB_CUPTI.</translation>
    </message>
    <message>
        <source>This run has no times. Run the program on a CUDA device.</source>
        <translation>В этом прогоне время не измерено. Запустите программу на устройстве CUDA.</translation>
    </message>
    <message>
        <source>No source file in this folder has a main().</source>
        <translation>Ни в одном исходном файле этой папки нет main().</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 ГБ/с</translation>
    </message>
    <message>
        <source>%1 is kernels</source>
        <translation>%1 занимают ядра</translation>
    </message>
    <message>
        <source>%1 is copying</source>
        <translation>%1 занимает передача данных</translation>
    </message>
    <message>
        <source>%1 is the host&apos;s own code</source>
        <translation>%1 занимает код хоста</translation>
    </message>
    <message>
        <source>%1 is other CUDA calls</source>
        <translation>%1 занимают прочие вызовы CUDA</translation>
    </message>
    <message>
        <source>Of %1, %2</source>
        <translation>Всего %1, из них %2</translation>
    </message>
    <message>
        <source>Streams overlap for %1.</source>
        <translation>Стримы работают одновременно в течение %1.</translation>
    </message>
    <message>
        <source>Only the first %1 calls were timed.</source>
        <translation>Измерены только первые вызовы: %1.</translation>
    </message>
    <message>
        <source>Beside it, %1 takes %2 against this run&apos;s %3. Its kernels take %4 against %5, and its copying %6 against %7.</source>
        <translation>Для сравнения, %1: %2, а этот прогон — %3. Ядра: %4 против %5, передача: %6 против %7.</translation>
    </message>
    <message>
        <source>host → GPU</source>
        <translation>хост → GPU</translation>
    </message>
    <message>
        <source>GPU → host</source>
        <translation>GPU → хост</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>копирование</translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln регистр</numerusform>
            <numerusform>%Ln регистра</numerusform>
            <numerusform>%Ln регистров</numerusform>
        </translation>
    </message>
    <message>
        <source>occupancy %1</source>
        <translation>занятость %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Each</source>
        <translation>За раз</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>The program ran to its end, but a CUDA call failed on the GPU.</source>
        <translation>Программа выполнилась до конца, но вызов CUDA на GPU завершился ошибкой.</translation>
    </message>
    <message>
        <source>Hello, world</source>
        <translation>Привет, мир</translation>
    </message>
    <message>
        <source>Copy, square, copy back</source>
        <translation>Передать, возвести в квадрат, вернуть</translation>
    </message>
    <message>
        <source>Add two vectors</source>
        <translation>Сложение двух векторов</translation>
    </message>
    <message>
        <source>A grid in two dimensions</source>
        <translation>Двумерная сетка</translation>
    </message>
    <message>
        <source>A thread for each pixel</source>
        <translation>По потоку на пиксель</translation>
    </message>
    <message>
        <source>A sum in shared memory</source>
        <translation>Сумма в разделяемой памяти</translation>
    </message>
    <message>
        <source>Three streams</source>
        <translation>Три стрима</translation>
    </message>
    <message>
        <source>GPU Lab at the far end is too old to run whole programs. Update it there.</source>
        <translation>На удалённом компьютере слишком старая версия GPU Lab: она не запускает целые программы. Обновите её.</translation>
    </message>
    <message>
        <source>Threads %1 and %2 of block %3</source>
        <translation>Потоки %1 и %2 блока %3</translation>
    </message>
    <message>
        <source>Threads %1–%2 of block %3</source>
        <translation>Потоки %1–%2 блока %3</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s) of block %1</source>
        <translation>
            <numerusform>Потоки блока %1 (их %Ln)</numerusform>
            <numerusform>Потоки блока %1 (их %Ln)</numerusform>
            <numerusform>Потоки блока %1 (их %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2 threads</source>
        <translation>потоки: %1 × %2</translation>
    </message>
    <message>
        <source>not started</source>
        <translation>не начат</translation>
    </message>
    <message>
        <source>runs this line</source>
        <translation>выполняет строку</translation>
    </message>
    <message>
        <source>skips this line</source>
        <translation>пропускает строку</translation>
    </message>
    <message>
        <source>waits for its turn</source>
        <translation>ждёт очереди</translation>
    </message>
    <message>
        <source>at a barrier</source>
        <translation>на барьере</translation>
    </message>
    <message>
        <source>done</source>
        <translation>завершён</translation>
    </message>
    <message numerus="yes">
        <source>%1 update(s) %2 atomically</source>
        <translation>
            <numerusform>%1 атомарно обновляет %2</numerusform>
            <numerusform>%1 атомарно обновляют %2</numerusform>
            <numerusform>%1 атомарно обновляют %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) %2 and write(s) %3</source>
        <translation>
            <numerusform>%1 читает %2 и пишет в %3</numerusform>
            <numerusform>%1 читают %2 и пишут в %3</numerusform>
            <numerusform>%1 читают %2 и пишут в %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) %2</source>
        <translation>
            <numerusform>%1 читает %2</numerusform>
            <numerusform>%1 читают %2</numerusform>
            <numerusform>%1 читают %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) %2</source>
        <translation>
            <numerusform>%1 пишет в %2</numerusform>
            <numerusform>%1 пишут в %2</numerusform>
            <numerusform>%1 пишут в %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 come(s) to the barrier</source>
        <translation>
            <numerusform>%1 доходит до барьера</numerusform>
            <numerusform>%1 доходят до барьера</numerusform>
            <numerusform>%1 доходят до барьера</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 set(s) %2</source>
        <translation>
            <numerusform>%1 задаёт %2</numerusform>
            <numerusform>%1 задают %2</numerusform>
            <numerusform>%1 задают %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 end(s)</source>
        <translation>
            <numerusform>%1 завершается</numerusform>
            <numerusform>%1 завершаются</numerusform>
            <numerusform>%1 завершаются</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 run(s) line %2</source>
        <translation>
            <numerusform>%1 выполняет строку %2</numerusform>
            <numerusform>%1 выполняют строку %2</numerusform>
            <numerusform>%1 выполняют строку %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) past the end of %2</source>
        <translation>
            <numerusform>%1 читает за концом %2</numerusform>
            <numerusform>%1 читают за концом %2</numerusform>
            <numerusform>%1 читают за концом %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) past the end of %2</source>
        <translation>
            <numerusform>%1 пишет за концом %2</numerusform>
            <numerusform>%1 пишут за концом %2</numerusform>
            <numerusform>%1 пишут за концом %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) before the start of %2</source>
        <translation>
            <numerusform>%1 читает перед началом %2</numerusform>
            <numerusform>%1 читают перед началом %2</numerusform>
            <numerusform>%1 читают перед началом %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) before the start of %2</source>
        <translation>
            <numerusform>%1 пишет перед началом %2</numerusform>
            <numerusform>%1 пишут перед началом %2</numerusform>
            <numerusform>%1 пишут перед началом %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s) of this warp went another way.</source>
        <translation>
            <numerusform>%Ln поток этого варпа пошёл по другой ветви.</numerusform>
            <numerusform>%Ln потока этого варпа пошли по другой ветви.</numerusform>
            <numerusform>%Ln потоков этого варпа пошли по другой ветви.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the barrier so far: %1 of the block&apos;s %2.</source>
        <translation>До барьера дошло потоков блока: %1 из %2.</translation>
    </message>
    <message>
        <source>Reading %1: %2</source>
        <translation>Чтение %1: %2</translation>
    </message>
    <message>
        <source>Writing %1: %2</source>
        <translation>Запись в %1: %2</translation>
    </message>
    <message>
        <source>%1 got its value from %2, on line %3.</source>
        <translation>Значение в %1 записал вызов %2 в строке %3.</translation>
    </message>
    <message>
        <source>%1 got its value from the host&apos;s own code.</source>
        <translation>Значение в %1 записал код хоста.</translation>
    </message>
    <message>
        <source>A launch that was not kept may have written %1.</source>
        <translation>Элемент %1 мог быть записан в запуске, который не сохранён.</translation>
    </message>
    <message>
        <source>No thread writes %1 up to the end of this launch.</source>
        <translation>До конца этого запуска в %1 не пишет ни один поток.</translation>
    </message>
    <message>
        <source>Later it is written by %1, on line %2.</source>
        <translation>Позже в него пишет %1 в строке %2.</translation>
    </message>
    <message>
        <source>%1 was written in launch %2, of %3, by %4, on line %5.</source>
        <translation>Элемент %1 записал %4 в строке %5, в запуске %2 (ядро %3).</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Отладчик</translation>
    </message>
    <message>
        <source>%1 in every thread</source>
        <translation>%1 во всех потоках</translation>
    </message>
    <message>
        <source>Grade on the inputs of this seed instead of the exercise&apos;s</source>
        <translation>Оценивать на данных, порождённых этим зерном, а не зерном упражнения</translation>
    </message>
    <message>
        <source>Read file names that are not UTF-8 in this encoding</source>
        <translation>Читать имена файлов не в UTF-8 в этой кодировке</translation>
    </message>
    <message>
        <source>Write a feedback page for each student there</source>
        <translation>Сохранить в эту папку страницу с отзывом для каждого студента</translation>
    </message>
    <message>
        <source>Fill in a copy of Moodle&apos;s grading worksheet</source>
        <translation>Заполнить копию ведомости с оценками Moodle</translation>
    </message>
    <message>
        <source>Write Gradescope&apos;s results.json</source>
        <translation>Сохранить results.json для Gradescope</translation>
    </message>
    <message>
        <source>Write the cases as JUnit XML</source>
        <translation>Сохранить тесты в формате JUnit XML</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Баллы: %1</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. Windows uses CP932 in Japan and CP866 in Russia.</source>
        <translation>Кодировки «%1» нет. Windows использует CP932 в Японии и CP866 в России.</translation>
    </message>
    <message>
        <source>Checked: %1 of %2</source>
        <translation>Проверено: %1 из %2</translation>
    </message>
    <message>
        <source>Timing an exercise runs the file with all your rights. If you trust it, add --no-sandbox.</source>
        <translation>При замере упражнения файл выполняется со всеми вашими правами. Если вы ему доверяете, добавьте --no-sandbox.</translation>
    </message>
    <message>
        <source>This could not be graded automatically</source>
        <translation>Эту работу не удалось оценить автоматически</translation>
    </message>
    <message>
        <source>Since the answer is over a limit, the points of each case are multiplied by %1.</source>
        <translation>Решение превышает предел, поэтому баллы за каждый тест умножены на %1.</translation>
    </message>
    <message>
        <source>Upload %1 to Moodle.</source>
        <translation>Загрузите %1 в Moodle.</translation>
    </message>
    <message>
        <source>Left for you to grade: %1.</source>
        <translation>Осталось оценить вручную: %1.</translation>
    </message>
    <message>
        <source>Grade a class</source>
        <translation>Оценить группу</translation>
    </message>
    <message>
        <source>Gradebook…</source>
        <translation>Ведомость…</translation>
    </message>
    <message>
        <source>Feedback pages…</source>
        <translation>Страницы с отзывами…</translation>
    </message>
    <message>
        <source>Each student&apos;s page is in %1.</source>
        <translation>Страницы студентов лежат в %1.</translation>
    </message>
    <message>
        <source>Fill in Moodle&apos;s worksheet…</source>
        <translation>Заполнить ведомость Moodle…</translation>
    </message>
    <message>
        <source>Your own exercise…</source>
        <translation>Своё упражнение…</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Упражнение</translation>
    </message>
    <message>
        <source>Names in UTF-8</source>
        <translation>Имена в UTF-8</translation>
    </message>
    <message>
        <source>Japanese Windows</source>
        <translation>Японская Windows</translation>
    </message>
    <message>
        <source>Russian Windows</source>
        <translation>Русская Windows</translation>
    </message>
    <message>
        <source>How to read file names that are not UTF-8</source>
        <translation>Как читать имена файлов не в UTF-8</translation>
    </message>
    <message>
        <source>Grade a folder…</source>
        <translation>Оценить папку…</translation>
    </message>
    <message>
        <source>Grade a zip…</source>
        <translation>Оценить ZIP…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Running the exercise&apos;s reference…</source>
        <translation>Выполняется эталон упражнения…</translation>
    </message>
    <message>
        <source>Choose the exercise, and then what the class handed in</source>
        <translation>Выберите упражнение, а затем работы группы</translation>
    </message>
    <message>
        <source>Students who passed: %1 of %2</source>
        <translation>Справилось студентов: %1 из %2</translation>
    </message>
    <message>
        <source>A file or a folder for each student, or Moodle&apos;s download of all submissions. Their code runs confined.</source>
        <translation>Нужен файл или папка от каждого студента либо архив всех ответов из Moodle. Код студентов выполняется в изоляции.</translation>
    </message>
    <message>
        <source>Back to the lessons</source>
        <translation>Назад к урокам</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Открыть в редакторе</translation>
    </message>
    <message>
        <source>Time it</source>
        <translation>Замерить</translation>
    </message>
    <message>
        <source>This runs the file on the GPU, with all your rights</source>
        <translation>Файл выполнится на GPU со всеми вашими правами</translation>
    </message>
    <message>
        <source>A solution goes wrong on the GPU: see the chart</source>
        <translation>Одно из решений неверно работает на GPU: см. график</translation>
    </message>
    <message>
        <source>The simulator found no fault in the reference</source>
        <translation>Симулятор не нашёл ошибок в эталоне</translation>
    </message>
    <message>
        <source>Elements in all arrays</source>
        <translation>Элементов во всех массивах</translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation>Назад к эксперименту</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ваше решение</translation>
    </message>
    <message>
        <source>On the GPU, the answer is wrong at %1</source>
        <translation>На GPU ответ неверен при %1</translation>
    </message>
    <message>
        <source>“%1” is the fastest, with %2</source>
        <translation>Быстрее всех «%1»: %2</translation>
    </message>
    <message>
        <source>Your answer takes %1, and “%2” takes %3</source>
        <translation>Ваше решение выполняется за %1, а «%2» — за %3</translation>
    </message>
    <message>
        <source>Measured on %1; medians of verified solutions</source>
        <translation>Измерено на %1; медианы проверенных решений</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>The exercise names the function “%1”, but does not define it.</source>
        <translation>В упражнении названа функция «%1», но она не определена.</translation>
    </message>
    <message>
        <source>Nothing fills the __constant__ variable “%1”, so it would be zero. Declare it as an input, or give it values.</source>
        <translation>Переменная __constant__ «%1» нигде не заполняется, и в ней остались бы нули. Объявите её в input или задайте ей значения.</translation>
    </message>
    <message>
        <source>“%1” holds structures. As an input it needs a generator, and as an output a checker.</source>
        <translation>«%1» содержит структуры. Для входного массива нужен generator, а для выходного — checker.</translation>
    </message>
    <message>
        <source>The exercise&apos;s host code does not compile, at line %1: %2</source>
        <translation>Код хоста в упражнении не компилируется, строка %1: %2</translation>
    </message>
    <message>
        <source>The exercise&apos;s function “%1” fails at %2.</source>
        <translation>Функция упражнения «%1» даёт сбой при %2.</translation>
    </message>
    <message>
        <source>“%1” has a parameter “%2”, but its parameters must be among these: %3.</source>
        <translation>У «%1» есть параметр «%2», но допустимы только такие: %3.</translation>
    </message>
    <message>
        <source>The parameter “%1” must be declared as an input or an output if it is a pointer, and otherwise be a number that is a size or a value.</source>
        <translation>Параметр «%1» нужно объявить в input или output, если это указатель, а иначе он должен быть числом из sizes или value.</translation>
    </message>
    <message>
        <source>The points need a number for each size, and then one for each hidden size. Cases in all: %1.</source>
        <translation>В points нужно по числу на каждый размер, а затем на каждый скрытый размер. Всего тестов: %1.</translation>
    </message>
    <message>
        <source>A grading worksheet can be at most %1.</source>
        <translation>Ведомость может занимать не больше %1.</translation>
    </message>
    <message>
        <source>Row %1 has no maximum grade right after the grade. Keep Moodle&apos;s order of columns, and grade this assignment in points and not on a scale.</source>
        <translation>В строке %1 сразу после оценки нет максимальной оценки. Сохраните порядок столбцов Moodle и оценивайте это задание в баллах, а не по шкале.</translation>
    </message>
    <message>
        <source>Row %1 does not have the columns of the first row. Download the worksheet again.</source>
        <translation>Столбцы строки %1 не совпадают со столбцами первой строки. Скачайте ведомость заново.</translation>
    </message>
    <message>
        <source>This is not Moodle&apos;s grading worksheet in English, Japanese or Russian: its first row has no column for the grade.</source>
        <translation>Это не ведомость Moodle на английском, японском или русском языке: в первой строке нет столбца с оценкой.</translation>
    </message>
    <message>
        <source>The file must declare: %1</source>
        <translation>В файле должно быть объявлено: %1</translation>
    </message>
    <message>
        <source>Both “%1” and “%2” could be the answer. Call the one that is to be checked “%3”.</source>
        <translation>Решением может быть и «%1», и «%2». Назовите то, что нужно проверить, «%3».</translation>
    </message>
    <message>
        <source>Parameter %1 is “%2”, where “%3” is needed.</source>
        <translation>Параметр %1 — «%2», а нужен «%3».</translation>
    </message>
    <message>
        <source>The number of parameters is %1, and must be %2.</source>
        <translation>Число параметров — %1, а должно быть %2.</translation>
    </message>
    <message>
        <source>The answer must be a host function, declared as: %1</source>
        <translation>Решение должно быть функцией хоста, объявленной так: %1</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1 sectors of global memory, and the exercise allows %2.</source>
        <translation>Ответ верен, но секторов глобальной памяти слишком много: %1 при допустимых %2.</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1 atomic requests to global memory, and the exercise allows %2.</source>
        <translation>Ответ верен, но атомарных запросов к глобальной памяти слишком много: %1 при допустимых %2.</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1 passes of shared memory, and the exercise allows %2.</source>
        <translation>Ответ верен, но проходов в разделяемой памяти слишком много: %1 при допустимых %2.</translation>
    </message>
    <message>
        <source>The answer is right, but its busiest thread takes %1 steps, and the exercise allows %2. Share the work among more threads.</source>
        <translation>Ответ верен, но самый загруженный поток делает слишком много шагов: %1 при допустимых %2. Разделите работу между бо́льшим числом потоков.</translation>
    </message>
    <message>
        <source>The answer is right, but it copies %1 bytes between host and GPU, and the exercise allows %2.</source>
        <translation>Ответ верен, но между хостом и GPU передаётся %1 Б, а допускается не больше %2.</translation>
    </message>
    <message>
        <source>The answer is right, but it copies %1 bytes one after another, and the exercise allows %2. Copies overlap only in different streams.</source>
        <translation>Ответ верен, но без перекрытия передаётся %1 Б, а допускается не больше %2. Передачи перекрываются только в разных стримах.</translation>
    </message>
    <message>
        <source>The output ends where “%1” should follow.</source>
        <translation>Вывод обрывается там, где должно идти «%1».</translation>
    </message>
    <message>
        <source>Line %1 of the output goes on with “%2”, where it should have ended.</source>
        <translation>В строке %1 вывод должен был закончиться, но дальше идёт «%2».</translation>
    </message>
    <message>
        <source>Line %1 of the output has “%2” where “%3” should be.</source>
        <translation>В строке %1 вывода стоит «%2», а должно быть «%3».</translation>
    </message>
    <message>
        <source>This is not a CUDA source file.</source>
        <translation>Это не исходный файл CUDA.</translation>
    </message>
    <message>
        <source>The zips of one class may hold %1 files and %2 in all. Grade them in parts.</source>
        <translation>В архивах одной группы допускается файлов: не больше %1, общим объёмом до %2. Оцените их по частям.</translation>
    </message>
    <message>
        <source>This zip cannot be read: it is damaged, or lies too deep inside other zips.</source>
        <translation>Этот архив не читается: он повреждён или слишком глубоко вложен в другие архивы.</translation>
    </message>
    <message>
        <source>This line takes the most.</source>
        <translation>Больше всего приходится на эту строку.</translation>
    </message>
    <message>
        <source>The exercise&apos;s checker crashed on this answer.</source>
        <translation>На этом ответе проверяющая функция упражнения аварийно завершилась.</translation>
    </message>
    <message>
        <source>The exercise&apos;s checker rejects this answer.</source>
        <translation>Проверяющая функция упражнения отвергает этот ответ.</translation>
    </message>
    <message>
        <source>The exercise&apos;s checker rejects this answer: %1</source>
        <translation>Проверяющая функция упражнения отвергает этот ответ: %1</translation>
    </message>
    <message>
        <source>The answer is right, but no kernel was launched. The work must be done on the GPU.</source>
        <translation>Ответ верен, но ни одно ядро не было запущено. Работа должна выполняться на GPU.</translation>
    </message>
    <message>
        <source>The program ended before the function returned.</source>
        <translation>Программа завершилась до возврата из функции.</translation>
    </message>
    <message>
        <source>The program ended with status %1.</source>
        <translation>Программа завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>Steps of a thread</source>
        <translation>Шаги потока</translation>
    </message>
    <message>
        <source>Bytes copied</source>
        <translation>Передано байтов</translation>
    </message>
    <message>
        <source>Bytes copied in turn</source>
        <translation>Передано байтов без перекрытия</translation>
    </message>
    <message>
        <source>This comment ends in a backslash, so the next line is part of it. In Shift_JIS, the last byte of a letter can be one: save the file as UTF-8.</source>
        <translation>Этот комментарий кончается обратной косой чертой, поэтому следующая строка входит в него. В Shift_JIS ею может оказаться последний байт буквы: сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>std::min and std::max are host functions, and nvcc refuses them in a kernel. Use min and max.</source>
        <translation>std::min и std::max — функции хоста, и nvcc не допускает их в ядре. Используйте min и max.</translation>
    </message>
    <message>
        <source>%1 holds %2, and should hold %3.</source>
        <translation>В %1 записано %2, а должно быть %3.</translation>
    </message>
    <message>
        <source>No faults found in the simulator.</source>
        <translation>Симулятор не нашёл ошибок.</translation>
    </message>
    <message>
        <source>Not run, and so not checked: %1.</source>
        <translation>Не запускалось, поэтому не проверено: %1.</translation>
    </message>
    <message>
        <source>Right in every visible case and wrong in every hidden one: look for a size or an answer that is written into the code.</source>
        <translation>Все открытые тесты пройдены, а во всех скрытых ответ неверный: проверьте, не вписан ли в код размер или готовый ответ.</translation>
    </message>
    <message>
        <source>The exercise fixes the launch, so its own was used.</source>
        <translation>Использованы параметры запуска, заданные в упражнении.</translation>
    </message>
    <message>
        <source>The exercise waives this: %1.</source>
        <translation>В этом упражнении не считается ошибкой: %1.</translation>
    </message>
    <message>
        <source>%1: at most %2 × the reference&apos;s</source>
        <translation>%1: не больше %2× от эталона</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>points</comment>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Не проверено</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Не пройдено</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (скрытый)</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Не запускалось</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Тест</translation>
    </message>
    <message>
        <source>No device was found. For Intel graphics, install intel-opencl-icd. For AMD, install mesa-opencl-icd from Mesa 23.1 or later, which Debian 12 has only in its backports, and set RUSTICL_ENABLE=radeonsi.</source>
        <translation>Устройств не найдено. Для графики Intel установите intel-opencl-icd. Для AMD установите mesa-opencl-icd из Mesa 23.1 или новее (в Debian 12 он есть только в backports) и задайте RUSTICL_ENABLE=radeonsi.</translation>
    </message>
    <message>
        <source>Each pixel has become a weighted sum of the 25 around it</source>
        <translation>Каждый пиксель стал взвешенной суммой 25 пикселей вокруг него</translation>
    </message>
    <message>
        <source>Point at a pixel to see those that it is made from. Scroll to zoom, drag to move.</source>
        <translation>Наведите указатель на пиксель, чтобы увидеть, из каких пикселей он получен. Колесо — масштаб, перетаскивание — сдвиг.</translation>
    </message>
    <message>
        <source>The first bytes</source>
        <translation>Первые байты</translation>
    </message>
    <message>
        <source>How often each value occurs</source>
        <translation>Сколько раз встречается каждое значение</translation>
    </message>
    <message>
        <source>The taller a bar, the more threads want that one counter at the same time.</source>
        <translation>Чем выше столбик, тем больше потоков одновременно обращаются к этому счётчику.</translation>
    </message>
    <message>
        <source>Bytes counted: only %1 of %2</source>
        <translation>Учтено байтов: лишь %1 из %2</translation>
    </message>
    <message>
        <source>The commonest value, %1, makes up %2 of the bytes</source>
        <translation>На самое частое значение, %1, приходится %2 байтов</translation>
    </message>
    <message>
        <source>Each element holds the sum of all up to it, and the last is %1</source>
        <translation>Каждый элемент равен сумме исходных до него включительно; последний равен %1</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Сохранить изображение…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>The GPU&apos;s ceilings could not be measured.</source>
        <translation>Не удалось измерить пределы GPU.</translation>
    </message>
    <message>
        <source>This kernel needs groups of %1 threads, but this device allows it %2.</source>
        <translation>Этому ядру нужны группы размером %1, а устройство допускает для него не больше %2.</translation>
    </message>
    <message>
        <source>Your picture stays on this machine. Choose one of its devices.</source>
        <translation>Ваше изображение обрабатывается только на этом компьютере. Выберите одно из его устройств.</translation>
    </message>
    <message>
        <source>This GPU serves one program at a time, and another has it now.</source>
        <translation>Этот GPU обслуживает одну программу за раз, и сейчас он занят другой.</translation>
    </message>
    <message>
        <source>Your kernel does not compile for this GPU, of compute capability %1: %2</source>
        <translation>Ваше ядро не компилируется для этого GPU с вычислительными возможностями %1: %2</translation>
    </message>
    <message>
        <source>%1 could not be built for this device. The compiler says:</source>
        <translation>Не удалось собрать %1 для этого устройства. Сообщение компилятора:</translation>
    </message>
    <message>
        <source>A heat test needs a GPU that reports its temperature, so that it can stop in time. This device does not.</source>
        <translation>Для теста нагрева нужен GPU, сообщающий свою температуру, чтобы вовремя остановиться. Это устройство её не сообщает.</translation>
    </message>
    <message>
        <source>Repeats one variant at the chosen size; larger sizes make more heat. The test stops by itself %1 below the card&apos;s slow-down point, or at %2 if the card names none. It changes no setting of the card.</source>
        <translation>Тест повторяет один вариант при выбранном размере; чем больше размер, тем сильнее нагрев. Он автоматически останавливается за %1 до порога троттлинга или при %2, если карта его не сообщает. Настройки карты не меняются.</translation>
    </message>
    <message>
        <source>The heat test stopped itself at %1, since the card does not say when it slows down.</source>
        <translation>Тест нагрева остановлен при %1, так как карта не сообщает свой порог троттлинга.</translation>
    </message>
    <message>
        <source>The answer is right, but it takes %1, and the exercise allows %2.</source>
        <translation>Ответ верен, но затраты слишком велики: %1 при допустимых %2.</translation>
    </message>
    <message>
        <source>both axes are logarithmic</source>
        <translation>обе оси логарифмические</translation>
    </message>
    <message>
        <source>Sectors fetched: %1. The lanes use %2% of their bytes, and the grey elements are wasted</source>
        <translation>Прочитано секторов: %1. Потокам нужно %2% их байтов, серые элементы прочитаны зря</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>поток</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>банк</translation>
    </message>
    <message>
        <source>Each lane has a bank to itself, so one wavefront serves the warp</source>
        <translation>У каждого потока свой банк, так что варпу хватает одного прохода</translation>
    </message>
    <message>
        <source>A bank conflict: the lanes in one bank take turns. Wavefronts: %1</source>
        <translation>Конфликт банков: потоки одного банка ждут очереди. Проходов: %1</translation>
    </message>
    <message>
        <source>Before the launch</source>
        <translation>До запуска</translation>
    </message>
    <message>
        <source>The barrier: no thread of the block goes on until all are here</source>
        <translation>Барьер: ни один поток блока не пойдёт дальше, пока не придут все</translation>
    </message>
    <message>
        <source>Block %1 writes “%2” (orange)</source>
        <translation>Блок %1 пишет в %2 (оранжевое)</translation>
    </message>
    <message>
        <source>Block %1 reads “%2” (blue)</source>
        <translation>Блок %1 читает %2 (синее)</translation>
    </message>
    <message>
        <source>Block %1 reads “%2” (blue) and writes “%3” (orange)</source>
        <translation>Блок %1 читает %2 (синее) и пишет в %3 (оранжевое)</translation>
    </message>
    <message>
        <source>Of the 8 values, the bins have counted %1</source>
        <translation>Из 8 значений подсчитано %1</translation>
    </message>
    <message>
        <source>Statements that the warp runs in turn: %1. On average, %2 of its 32 lanes are active</source>
        <translation>Операторов, выполненных по очереди: %1. Активных потоков в среднем: %2 из 32</translation>
    </message>
    <message>
        <source>Threads that reach outside the array: %1</source>
        <translation>Потоков, вышедших за границу массива: %1</translation>
    </message>
    <message>
        <source>Elements that no thread writes: %1</source>
        <translation>Элементов, которые никто не записал: %1</translation>
    </message>
    <message>
        <source>Every element has one thread. Threads that the guard stops: %1</source>
        <translation>У каждого элемента свой поток. Лишних потоков, остановленных проверкой: %1</translation>
    </message>
    <message>
        <source>Every element has one thread, and every thread one element</source>
        <translation>У каждого элемента свой поток, а у каждого потока свой элемент</translation>
    </message>
    <message>
        <source>The guard stops this thread</source>
        <translation>Этот поток не проходит проверку границ</translation>
    </message>
    <message>
        <source>b was never copied, so whatever is computed from it is undefined</source>
        <translation>Массив b не передан, поэтому всё, что из него вычислено, не определено</translation>
    </message>
    <message>
        <source>The data start on the host, where a kernel cannot reach them</source>
        <translation>Сначала данные лежат на хосте, где ядру они недоступны</translation>
    </message>
    <message>
        <source>New device memory holds undefined values</source>
        <translation>В только что выделенной памяти устройства значения не определены</translation>
    </message>
    <message>
        <source>A copy names its destination first, and counts in bytes</source>
        <translation>При передаче первым указывают приёмник, а размер задают в байтах</translation>
    </message>
    <message>
        <source>The kernel reads and writes only the device&apos;s memory</source>
        <translation>Ядро читает и пишет только память устройства</translation>
    </message>
    <message>
        <source>The copy waits for the kernel, and brings its result back</source>
        <translation>Передача дожидается ядра и возвращает его результат</translation>
    </message>
    <message>
        <source>The result stays on the host</source>
        <translation>Результат остаётся на хосте</translation>
    </message>
    <message>
        <source>Host memory (CPU)</source>
        <translation>Память хоста (CPU)</translation>
    </message>
    <message>
        <source>Device memory (GPU)</source>
        <translation>Память устройства (GPU)</translation>
    </message>
    <message>
        <source>A model, not a measurement: %1</source>
        <translation>Это модель, а не замер: %1</translation>
    </message>
    <message>
        <source>time</source>
        <translation>время</translation>
    </message>
    <message>
        <source>every block takes the same time</source>
        <translation>все блоки работают одинаково долго</translation>
    </message>
    <message>
        <source>Waves: %1. The multiprocessors (SM) are %2% full</source>
        <translation>Волн: %1. Мультипроцессоры (SM) заполнены на %2%</translation>
    </message>
    <message>
        <source>a warp computes (blue), then waits for memory (grey)</source>
        <translation>варп считает (синее), затем ждёт память (серое)</translation>
    </message>
    <message>
        <source>SM at work</source>
        <translation>SM занят</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>варп %1</translation>
    </message>
    <message>
        <source>The multiprocessor (SM) computes %1% of the time</source>
        <translation>Мультипроцессор (SM) считает %1% времени</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>раунд %1</translation>
    </message>
    <message>
        <source>Each thread brings one element into shared memory</source>
        <translation>Каждый поток переносит один элемент в разделяемую память</translation>
    </message>
    <message>
        <source>Threads that add in round %1: %2 of %3</source>
        <translation>Потоков, занятых сложением в раунде %1: %2 из %3</translation>
    </message>
    <message>
        <source>Not all of the text fits this slide.</source>
        <translation>На этом слайде поместился не весь текст.</translation>
    </message>
    <message>
        <source>The text is too small for a hall. Shorten it, or choose the lines of a listing with “lines:”.</source>
        <translation>Для аудитории текст слишком мелкий. Сократите его или выберите строки листинга с помощью «lines:».</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя и фамилия</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Прогноз</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Заключение</translation>
    </message>
    <message>
        <source>Drawn from a run in the simulator</source>
        <translation>Схема построена по прогону в симуляторе</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>Схемы</translation>
    </message>
    <message>
        <source>%1: expected</source>
        <translation>%1: должно быть</translation>
    </message>
    <message>
        <source>%1: yours</source>
        <translation>%1: у вас</translation>
    </message>
    <message>
        <source>Blocks: %1 · threads in a block: %2</source>
        <translation>Блоков: %1 · потоков в блоке: %2</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Open in My program</source>
        <translation>Открыть в «Моей программе»</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Подсказка %1 из %2</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
    <message>
        <source>Press Run to compare your output with the expected one.</source>
        <translation>Нажмите «Запустить», чтобы сравнить свой результат с ожидаемым.</translation>
    </message>
    <message>
        <source>Next: a step on this slide</source>
        <translation>Далее: следующий шаг на этом слайде</translation>
    </message>
    <message>
        <source>Nothing at all was written to “%1”.</source>
        <translation>В «%1» не записано вообще ничего.</translation>
    </message>
    <message>
        <source>The compiler says: %1</source>
        <translation>Сообщение компилятора: %1</translation>
    </message>
    <message>
        <source>Elements never written: %1 of %2.</source>
        <translation>Не записано элементов: %1 из %2.</translation>
    </message>
    <message>
        <source>“%1” does not go with “%2”.</source>
        <translation>«%1» нельзя использовать вместе с «%2».</translation>
    </message>
    <message>
        <source>“%1” must be a run that was timed on a GPU, saved in or below the lesson&apos;s folder.</source>
        <translation>«%1» должен быть прогоном, измеренным на GPU и сохранённым в папке урока или внутри неё.</translation>
    </message>
    <message>
        <source>The limit for steps on a slide is %1.</source>
        <translation>Шагов на слайде может быть не больше %1.</translation>
    </message>
    <message>
        <source>%1 has three parts, x, y and z. Name the one that you mean, such as %1.x.</source>
        <translation>У %1 три компоненты: x, y и z. Укажите нужную, например %1.x.</translation>
    </message>
    <message>
        <source>%1 changes its first argument, so it needs that argument&apos;s address. Put &amp; before it.</source>
        <translation>%1 изменяет свой первый аргумент, поэтому нужен его адрес. Поставьте перед ним &amp;.</translation>
    </message>
    <message>
        <source>“%1” is not __shared__, so each thread has a copy of its own, and never sees what the others write.</source>
        <translation>«%1» объявлен без __shared__, поэтому у каждого потока своя копия, и записей других потоков он не видит.</translation>
    </message>
    <message>
        <source>Every thread does the whole job, and writes the same elements as all the others. Drop the loop, and let each thread&apos;s index choose its element.</source>
        <translation>Каждый поток делает всю работу и пишет в те же элементы, что и остальные. Уберите цикл: пусть элемент выбирается по номеру потока.</translation>
    </message>
    <message>
        <source>The threads of a block all wrote %1, because the index ignores threadIdx.</source>
        <translation>Все потоки блока записали %1, потому что индекс не зависит от threadIdx.</translation>
    </message>
    <message>
        <source>Blocks 0 to %1 all wrote %2, because the index ignores blockIdx.</source>
        <translation>Все блоки с 0 по %1 записали %2, потому что индекс не зависит от blockIdx.</translation>
    </message>
    <message>
        <source>Several blocks wrote %1, because the index ignores %2.</source>
        <translation>Несколько блоков записали %1, потому что индекс не зависит от %2.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <comment>a kernel&apos;s name, then a sentence on it</comment>
        <translation>«%1»: %2</translation>
    </message>
    <message>
        <source>Run has put this computer&apos;s CPU in place of the recorded one. The GPU is still a recording of another machine.</source>
        <translation>После запуска вместо сохранённого замера CPU показан процессор этого компьютера. Замер GPU по-прежнему с другой машины.</translation>
    </message>
    <message>
        <source>Take each lesson, then solve the puzzles beside it</source>
        <translation>Пройдите урок, а затем решите задачки рядом с ним</translation>
    </message>
    <message>
        <source>Done: %1 of %2 lessons and puzzles</source>
        <translation>Пройдено уроков и задачек: %1 из %2</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Курс</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Задачка</translation>
    </message>
    <message>
        <source>Lab report</source>
        <translation>Отчёт о работе</translation>
    </message>
    <message>
        <source>Leave this empty to get lines to write on.</source>
        <translation>Оставьте поле пустым, чтобы заполнить его от руки.</translation>
    </message>
    <message>
        <source>Where would you like to start?</source>
        <translation>С чего начнём?</translation>
    </message>
    <message>
        <source>All three work without an NVIDIA card.</source>
        <translation>Видеокарта NVIDIA не нужна ни в одном из разделов.</translation>
    </message>
    <message>
        <source>Lessons and small puzzles, from your first thread to a tiled matrix multiply.</source>
        <translation>Уроки и небольшие задачки: от первого потока до умножения матриц тайлами.</translation>
    </message>
    <message>
        <source>Race the CPU against the GPU, and see what each idea gains.</source>
        <translation>Сравните скорость CPU и GPU и посмотрите, что даёт каждый приём.</translation>
    </message>
    <message>
        <source>Run any CUDA program, find its mistakes, and watch every thread.</source>
        <translation>Запустите любую программу на CUDA, найдите ошибки и проследите за каждым потоком.</translation>
    </message>
    <message>
        <source>Edit this program</source>
        <translation>Изменить программу</translation>
    </message>
    <message>
        <source>“%1” (line %2)</source>
        <translation>«%1» (строка %2)</translation>
    </message>
    <message>
        <source>Skipped, as no part of the matrix: %1.</source>
        <translation>Пропущено, так как не относится к матрице: %1.</translation>
    </message>
    <message>
        <source>The first column was taken for the labels of the rows.</source>
        <translation>Первый столбец принят за подписи строк.</translation>
    </message>
    <message>
        <source>A second variable starts here. Save one matrix in each file.</source>
        <translation>Здесь начинается вторая переменная. Сохраняйте в файл по одной матрице.</translation>
    </message>
    <message>
        <source>This factor belongs to every number below it. Save the matrix with writematrix, or print it after “format long g”.</source>
        <translation>Этот множитель относится ко всем числам ниже. Сохраните матрицу через writematrix или выведите её после «format long g».</translation>
    </message>
    <message>
        <source>Matrix Market files are not read. Save the whole matrix, a row on each line.</source>
        <translation>Формат Matrix Market не поддерживается. Сохраните матрицу целиком, построчно.</translation>
    </message>
    <message>
        <source>The size line gives the number of rows as %1, but it is %2.</source>
        <translation>В строке с размером указано строк: %1, а на самом деле их %2.</translation>
    </message>
    <message>
        <source>The command ended before GPU Lab answered.</source>
        <translation>Команда завершилась раньше, чем ответил GPU Lab.</translation>
    </message>
    <message>
        <source>The far end has GPU Lab %1, which speaks another protocol than this %2. Update the older one.</source>
        <translation>На удалённом компьютере стоит GPU Lab %1, и протокол у него не тот, что у здешней версии %2. Обновите более старую.</translation>
    </message>
    <message>
        <source>The CPU had only one core, which flatters the GPU. Under Slurm, ask for more with --cpus-per-task.</source>
        <translation>У процессора было только одно ядро, так что сравнение выходит в пользу GPU. В Slurm запросите больше через --cpus-per-task.</translation>
    </message>
    <message>
        <source>Your code could not be kept for the next start, perhaps because the disk is full. Quit and lose it?</source>
        <translation>Не удалось сохранить ваш код до следующего запуска: возможно, диск заполнен. Выйти и потерять его?</translation>
    </message>
    <message>
        <source>Type a command that runs a program on the GPU&apos;s machine, which needs GPU Lab too. If ssh asks for a password, a dialog opens. No port is opened, and only these two lines are remembered.</source>
        <translation>Введите команду, которая запускает программу на компьютере с GPU; там тоже нужен GPU Lab. Если ssh спросит пароль, откроется диалог. Порты не открываются, а запоминаются только эти две строки.</translation>
    </message>
    <message>
        <source>To reach the remote GPU, ssh asks:</source>
        <translation>Для подключения к удалённому GPU ssh спрашивает:</translation>
    </message>
    <message>
        <source>Sectors fetched: %1. The lanes use 100% of their bytes</source>
        <translation>Прочитано секторов: %1. Потокам нужны все их байты</translation>
    </message>
    <message>
        <source>Set up from the files in this folder, without a network</source>
        <translation>Установить из файлов этой папки, без сети</translation>
    </message>
    <message>
        <source>Fetch NVIDIA&apos;s compiler into your own folder; the other parts are cublas and cuda-12</source>
        <translation>Скачать компилятор NVIDIA в вашу папку; другие части — cublas и cuda-12</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Done. On each machine, give this folder to gpulab setup with --from.</source>
        <translation>Готово. На каждом компьютере укажите эту папку команде gpulab setup в параметре --from.</translation>
    </message>
    <message>
        <source>Whole programs</source>
        <translation>Целые программы</translation>
    </message>
    <message>
        <source>Get NVIDIA&apos;s compiler</source>
        <translation>Установить компилятор NVIDIA</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two if all threads of the block come there, and otherwise __syncwarp(): even the lanes of one warp need not run in step.</source>
        <translation>Поставьте между ними __syncthreads(), если туда приходят все потоки блока, а иначе __syncwarp(): даже потоки одного варпа не обязаны выполняться синхронно.</translation>
    </message>
    <message>
        <source>GPU memory does not start at zero: copy an input there first, and set an output before adding to it.</source>
        <translation>Память GPU не обнуляется сама: входные данные сначала скопируйте туда, а выходным задайте значение, прежде чем к ним прибавлять.</translation>
    </message>
    <message>
        <source>A whole program needs NVIDIA&apos;s compiler, nvcc, which was not found. Choose “Get NVIDIA&apos;s compiler” in the window, or run gpulab setup; it needs no GPU and no root. If you have one, name it in GPULAB_NVCC.</source>
        <translation>Для программы с main() нужен компилятор NVIDIA (nvcc), но он не найден. Нажмите «Установить компилятор NVIDIA…» или выполните gpulab setup: видеокарта и права root не нужны. Если nvcc уже есть, укажите путь к нему в GPULAB_NVCC.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is older than this build&apos;s CUDA %1. Update the driver, or fetch a compiler that suits it with: gpulab setup cuda-12</source>
        <translation>Драйвер NVIDIA старше, чем CUDA %1 этой сборки. Обновите драйвер или скачайте подходящий компилятор командой: gpulab setup cuda-12</translation>
    </message>
    <message>
        <source>This GPU has compute capability %1, and its kernels need NVRTC from CUDA 12. Fetch that with: gpulab setup cuda-12</source>
        <translation>Вычислительные возможности этого GPU — %1, и его ядрам нужен NVRTC из CUDA 12. Скачайте его командой: gpulab setup cuda-12</translation>
    </message>
    <message>
        <source>%1 was not found. To compare with it, install the CUDA Toolkit, or run: gpulab setup compiler cublas</source>
        <translation>Библиотека %1 не найдена. Чтобы сравнить с ней, установите CUDA Toolkit или выполните: gpulab setup compiler cublas</translation>
    </message>
    <message>
        <source>The folder %1 does not hold %2. Fill it on a machine with a network: gpulab setup --out FOLDER</source>
        <translation>В папке %1 нет файла %2. Заполните её на компьютере с сетью: gpulab setup --out FOLDER</translation>
    </message>
    <message>
        <source>Downloading needs Python&apos;s pip. Install it, for example with “sudo apt install python3-pip”, or take the files from a folder.</source>
        <translation>Для скачивания нужен pip из Python. Установите его, например командой «sudo apt install python3-pip», или возьмите файлы из папки.</translation>
    </message>
    <message>
        <source>%1 could not be downloaded. Check the network and try again; finished packages are kept. pip said: %2</source>
        <translation>Не удалось скачать %1. Проверьте сеть и повторите: готовые пакеты сохранены. Сообщение pip: %2</translation>
    </message>
    <message>
        <source>%1 has the wrong checksum, so it was not used. Fetch it again.</source>
        <translation>У файла %1 неверная контрольная сумма, поэтому он не использован. Скачайте его заново.</translation>
    </message>
    <message>
        <source>nvcc and its headers, for whole programs</source>
        <translation>nvcc и его заголовки — для целых программ</translation>
    </message>
    <message>
        <source>cuBLAS, for programs that use it and to compare with on a GPU</source>
        <translation>cuBLAS — для программ с ней и для сравнения на GPU</translation>
    </message>
    <message>
        <source>NVRTC 12, for a driver before 580 or a card before Turing</source>
        <translation>NVRTC 12 — для драйвера до 580 или карты до Turing</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>These are NVIDIA&apos;s own packages, under NVIDIA&apos;s licence, which each of them holds. They go into %1, and need no GPU and no root.</source>
        <translation>Это пакеты самой NVIDIA; на них действует лицензия NVIDIA, вложенная в каждый. Они будут установлены в %1. Ни GPU, ни права root не нужны.</translation>
    </message>
    <message>
        <source>Done. GPU Lab uses it from its next start.</source>
        <translation>Готово. GPU Lab будет использовать это со следующего запуска.</translation>
    </message>
    <message>
        <source>Done. Whole programs can be run now.</source>
        <translation>Готово. Теперь можно запускать целые программы.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Из папки…</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>установлено</translation>
    </message>
    <message>
        <source>Most of these files answer the exercise “%1”. Choose that one, and grade again.</source>
        <translation>Большинство этих файлов — решения упражнения «%1». Выберите его и проверьте заново.</translation>
    </message>
    <message>
        <source>No breakpoint or finding lies ahead. Breakpoints work in kernels, not in main().</source>
        <translation>Впереди нет ни точек останова, ни ошибок. Точки останова работают только в ядрах, но не в main().</translation>
    </message>
    <message>
        <source>PgDn next · PgUp back · B blank · N notes · E edit · P parameters · F5 run · R recording · Ctrl+1…6 pages · Ctrl +/− zoom · F11 full screen · Esc leave</source>
        <translation>PgDn далее · PgUp назад · B пустой экран · N заметки · E редактор · P параметры · F5 запуск · R сохранённый замер · Ctrl+1…6 страницы · Ctrl +/− масштаб · F11 весь экран · Esc выход</translation>
    </message>
    <message>
        <source>Separate the reads from the writes with a barrier, in each round if they are in a loop. If many threads add to one element, use atomicAdd.</source>
        <translation>Разделите чтения и записи барьером; в цикле он нужен на каждом шаге. Если много потоков прибавляют к одному элементу, используйте atomicAdd.</translation>
    </message>
    <message>
        <source>No thread wrote %1. Elements never written: %2 of %3. Check the index, and that there are enough threads.</source>
        <translation>Ни один поток не записал %1. Не записано элементов: %2 из %3. Проверьте формулу индекса и хватает ли потоков.</translation>
    </message>
    <message>
        <source>This copies only %1 of the %2 bytes of “%3”. The size is in bytes, not elements: multiply it by sizeof.</source>
        <translation>Здесь копируется только %1 Б из %2 Б массива «%3». Размер задаётся в байтах, а не в элементах: умножьте его на sizeof.</translation>
    </message>
    <message>
        <source>“%1” is not declared. Check its spelling, or declare it first.</source>
        <translation>Имя «%1» не объявлено. Проверьте написание или сначала объявите его.</translation>
    </message>
    <message>
        <source>CUDA 12 removed texture references. Use a cudaTextureObject_t, made with cudaCreateTextureObject.</source>
        <translation>Ссылки на текстуры убраны в CUDA 12. Используйте cudaTextureObject_t, созданный через cudaCreateTextureObject.</translation>
    </message>
    <message>
        <source>GPU only</source>
        <translation>Только GPU</translation>
    </message>
    <message>
        <source>The heat test is running: about %1 s left.</source>
        <translation>Идёт тест нагрева: осталось около %1 с.</translation>
    </message>
    <message>
        <source>Speed-ups include the copies.</source>
        <translation>Ускорение указано с учётом передачи.</translation>
    </message>
    <message>
        <source>Gains are over the step before.</source>
        <translation>Выигрыш указан относительно предыдущего шага.</translation>
    </message>
    <message>
        <source>The program needs more memory than the simulator has for this run, which is %1. It may still be right on a GPU.</source>
        <translation>Программе нужно больше памяти, чем есть у симулятора в этом прогоне (%1). На GPU она может быть верной.</translation>
    </message>
    <message>
        <source>Theoretical occupancy</source>
        <translation>Теор. занятость</translation>
    </message>
    <message>
        <source>This kernel needs host code that GPU Lab provides, so it has no program of its own.</source>
        <translation>Этому ядру нужен код хоста, который предоставляет GPU Lab, поэтому отдельной программы у него нет.</translation>
    </message>
    <message>
        <source>The streams never overlap.</source>
        <translation>Стримы ни разу не перекрываются.</translation>
    </message>
    <message>
        <source>%1 on line %2 uses pageable memory, which can make the host wait. Allocate it with cudaMallocHost.</source>
        <translation>%1 в строке %2 работает с выгружаемой памятью, и хосту, возможно, приходится ждать. Выделите её через cudaMallocHost.</translation>
    </message>
    <message>
        <source>Starting CUDA took another %1, in %2.</source>
        <translation>Ещё %1 ушло на инициализацию CUDA, внутри %2.</translation>
    </message>
    <message>
        <source>%1, pageable</source>
        <translation>%1, выгруж.</translation>
    </message>
    <message>
        <source>The GPU&apos;s work spans %1 from first to last.</source>
        <translation>Работа GPU от начала до конца занимает %1.</translation>
    </message>
    <message>
        <source>Kernels %1, copying while no kernel runs %2, other CUDA calls %3, the host&apos;s own code %4.</source>
        <translation>Ядра: %1, передача без работающих ядер: %2, прочие вызовы CUDA: %3, код хоста: %4.</translation>
    </message>
    <message>
        <source>Its work on the GPU spans %1 against %2.</source>
        <translation>Работа GPU там занимает %1 против %2.</translation>
    </message>
    <message>
        <source>The program finished on the GPU. Only the simulator looks for bugs.</source>
        <translation>Программа завершилась на GPU. Ошибки ищет только симулятор.</translation>
    </message>
    <message>
        <source>Stopped early.</source>
        <translation>Остановлено досрочно.</translation>
    </message>
    <message>
        <source>The power limit cut the clock from %1 to %2 MHz.</source>
        <translation>Из-за предела мощности частота упала с %1 до %2 МГц.</translation>
    </message>
    <message>
        <source>Heat cut the clock from %1 to %2 MHz.</source>
        <translation>Из-за перегрева частота упала с %1 до %2 МГц.</translation>
    </message>
    <message>
        <source>Peak power: %1 W.</source>
        <translation>Пиковая мощность: %1 Вт.</translation>
    </message>
    <message>
        <source>Stopped early. So far: %1</source>
        <translation>Остановлено досрочно. Промежуточный итог: %1</translation>
    </message>
    <message>
        <source>Since the answer is over a limit, no case earns points.</source>
        <translation>Решение превышает предел, поэтому баллы не начисляются ни за один тест.</translation>
    </message>
    <message>
        <source>✓ passed · △ right, but over a limit · ✗ failed · — not run. An answer with any △ keeps only the exercise&apos;s over-limit share of its points.</source>
        <translation>✓ пройден · △ верно, но превышен предел · ✗ не пройден · — не запускался. Решение хотя бы с одним △ получает лишь долю баллов, заданную в over-limit.</translation>
    </message>
</context>
</TS>
