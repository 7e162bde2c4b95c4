package dev.orrery.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.benchmarks.workload.Workload;
import org.junit.jupiter.api.Test;

class HeapTest {
  private static final int MEGABYTE = 1 << 20;

  @Test
  void bytesAllocatedByAWorkerThreadAreCounted() {
    java.util.concurrent.ExecutorService worker =
        java.util.concurrent.Executors.newSingleThreadExecutor();
    Runnable allocate =
        () ->
            java.util.concurrent.CompletableFuture.supplyAsync(() -> new byte[MEGABYTE], worker)
                .join();
    allocate.run();

    assertThat(Heap.bytesAllocatedBy(allocate)).isBetween((long) MEGABYTE, 2L * MEGABYTE);
    worker.shutdown();
  }

  @Test
  void footprintOfFourFloatArraysIsSixteenBytes() {
    assertThat(Footprint.bytesPerObject(Catalog.find("move").entry("arrays"), 10_000))
        .isBetween(15.9, 16.1);
  }

  @Test
  void anObjectWithTwoSmallDataComponentsMeetsItsMemoryTarget() {
    assertThat(
            Footprint.bytesPerObject(Catalog.find("move").entry("orrery"), Workload.DEFAULT_SIZE))
        .isBetween(16.0, (double) Footprint.TARGET_BYTES);
  }
}
