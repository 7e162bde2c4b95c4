package dev.orrery.scene.file;

import com.google.inject.Inject;

/**
 * The largest scene and prefab files that are accepted. A game that loads files from strangers can
 * lower them:
 *
 * <pre>{@code
 * SceneBinder.on(binder()).limits(Limits.DEFAULT.withFileBytes(1 << 20).withObjects(10_000));
 * }</pre>
 */
public final class Limits {
  /** 1 GiB a file, and 5,000,000 objects a load. */
  public static final Limits DEFAULT = new Limits();

  private final long fileBytes;
  private final int objects;

  // Injectable, so that a game without SceneModule is told of that, and not of a missing binding.
  @Inject
  Limits() {
    this(1L << 30, 5_000_000);
  }

  private Limits(long fileBytes, int objects) {
    if (fileBytes < 1 || objects < 1) {
      throw new IllegalArgumentException(
          "Limits must be positive, but are " + fileBytes + " bytes and " + objects + " objects.");
    }
    this.fileBytes = fileBytes;
    this.objects = objects;
  }

  /**
   * Returns the maximum size of a file. With its prefabs written out, it may be four times that.
   */
  public long fileBytes() {
    return fileBytes;
  }

  /**
   * Returns the maximum number of objects in a scene or prefab, counting those inside prefab
   * instances.
   */
  public int objects() {
    return objects;
  }

  /** Returns how deep lists and fields may nest. The hierarchy of objects has no such limit. */
  public int nesting() {
    return 200;
  }

  /** Returns how deep prefabs may nest. */
  public int prefabNesting() {
    return 64;
  }

  /**
   * Returns these limits with another {@link #fileBytes}.
   *
   * @throws IllegalArgumentException if it is less than 1
   */
  public Limits withFileBytes(long fileBytes) {
    return new Limits(fileBytes, objects);
  }

  /**
   * Returns these limits with another {@link #objects}.
   *
   * @throws IllegalArgumentException if it is less than 1
   */
  public Limits withObjects(int objects) {
    return new Limits(fileBytes, objects);
  }
}
