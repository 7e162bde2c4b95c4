package dev.orrery.benchmarks.workload;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * A piece of work, the subjects that do it, and their targets.
 *
 * @param fixedSize the only size at which it runs, or 0 if it takes any
 * @param targetSize the size at which the targets are judged
 */
public record Workload(
    String name, int fixedSize, int targetSize, List<Entry> entries, List<Target> targets) {
  public static final int DEFAULT_SIZE = 100_000;

  /** A named subject. Workloads that share an entry share its measurement. */
  public record Entry(String name, IntFunction<Subject> factory, int largestSize) {}

  public static Workload named(String name) {
    return new Workload(name, 0, DEFAULT_SIZE, List.of(), List.of());
  }

  public Workload onlyAt(int size) {
    return new Workload(name, size, size, entries, targets);
  }

  /** Judges the targets at this size in place of {@link #DEFAULT_SIZE}. */
  public Workload judgedAt(int size) {
    return new Workload(name, fixedSize, size, entries, targets);
  }

  public Workload subject(String subject, IntFunction<Subject> factory) {
    return with(Stream.of(new Entry(subject, factory, Integer.MAX_VALUE)));
  }

  /** Adds a subject that is not compared above the default size, where it would take minutes. */
  public Workload slowSubject(String subject, IntFunction<Subject> factory) {
    return with(Stream.of(new Entry(subject, factory, DEFAULT_SIZE)));
  }

  public List<Entry> entriesAt(int size) {
    return entries.stream().filter(entry -> size <= entry.largestSize()).toList();
  }

  /** Adds the peers of another workload, for work that they have no better way to do. */
  public Workload peersOf(Workload other) {
    return with(other.entries.stream().filter(entry -> Target.PEERS.contains(entry.name())));
  }

  private Workload with(Stream<Entry> more) {
    return new Workload(
        name, fixedSize, targetSize, Stream.concat(entries.stream(), more).toList(), targets);
  }

  public Workload target(Target target) {
    return new Workload(
        name,
        fixedSize,
        targetSize,
        entries,
        Stream.concat(targets.stream(), Stream.of(target)).toList());
  }

  /** Returns the size at which to run when asked for {@code size}. */
  public int sizeFor(int size) {
    return fixedSize == 0 ? size : fixedSize;
  }

  public Entry entry(String subject) {
    return entries.stream()
        .filter(entry -> entry.name().equals(subject))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "Workload %s has no subject \"%s\". Choose from %s."
                        .formatted(name, subject, entries.stream().map(Entry::name).toList())));
  }
}
