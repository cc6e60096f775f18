/* The image starts at 64 KB. Besides these two it holds under 400 KB for RAM, and under 128 KB of padding. */
ASSERT(SIZEOF(.text) + SIZEOF(.rodata) <= 3M, "the program could reach the saves at the end of the flash");
