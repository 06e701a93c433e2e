set(tiled_builds TILE=8 TILE=16 TILE=32)
set(tensor_bf16_oldest 80)
