// What a test kernel reads and writes. OpenCL C, SYCL and the host share this file.
#pragma once

// The rows of an Input.
enum Kind { Bits8, Bits16, Bits32, Bits64, Half, Single, Double, KindCount };

// A work-item's three operands of each kind: first every pair of edge cases, then random ones.
typedef struct {
  unsigned long bits[KindCount][3];
} Input;

// One result. Its tolerance is in ulps or, if negative, a fraction of the larger of 1 and the result.
typedef struct {
  unsigned long bits;
  unsigned short kind, line;
  float tolerance;
} Record;

enum { RecordsPerItem = 256 };

// Scratch memory starts as zeros, but its last byte is 1 on the driver that gives the reference.
enum { ScratchSize = 1 << 20 };
