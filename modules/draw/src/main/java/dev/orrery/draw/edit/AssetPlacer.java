package dev.orrery.draw.edit;

import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;

/**
 * Says what becomes of a file that is dragged into the editor's viewport. Bind it with {@link
 * EditBinder}.
 *
 * <pre>{@code
 * final class DialoguePlacer implements AssetPlacer {
 *   public void place(AssetPath asset, GameObject object) {
 *     object.add(Speaker.class).dialogue = asset;
 *   }
 * }
 * }</pre>
 *
 * @since 1.1.0
 */
@FunctionalInterface
public interface AssetPlacer {
  /**
   * Adds the components that use an asset to a new, empty object. If this throws, the editor shows
   * the message and removes the object.
   */
  void place(AssetPath asset, GameObject object);
}
