package dev.orrery.world.asset;

import dev.orrery.world.AssetPath;

/**
 * Is notified by {@link Assets}, so that what holds textures or sounds can make and free them. It
 * is called on the thread that loaded, released or reloaded.
 *
 * @since 1.1.0
 */
public interface AssetListener {
  /** Called when a file has been loaded ahead, and again after each reload of such a file. */
  default void onLoad(AssetPath path) {}

  /** Called when all that was made from a file should be freed. */
  default void onRelease(AssetPath path) {}

  /** Called when all that was made from a file is out of date. By default it is released. */
  default void onReload(AssetPath path) {
    onRelease(path);
  }
}
