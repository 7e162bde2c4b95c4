package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.ImageSize;
import dev.orrery.draw.edit.AssetPlacer;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;

/** Makes a sprite of an image that is dropped into the editor, at the scale of the scene's art. */
final class SpritePlacer implements AssetPlacer {
  private final DrawList draw;
  private final CameraManager cameras;
  private final SpriteManager sprites;

  @Inject
  SpritePlacer(DrawList draw, CameraManager cameras, SpriteManager sprites) {
    this.draw = draw;
    this.cameras = cameras;
    this.sprites = sprites;
  }

  @Override
  public void place(AssetPath asset, GameObject object) {
    ImageSize size = draw.findImageSize(asset);
    if (size == null) {
      throw new IllegalArgumentException(
          "Cannot make a sprite of %s, since it cannot be read as an image. Save it as a PNG file."
              .formatted(asset));
    }
    float pixelsPerUnit = pixelsPerUnit(size.height());
    Sprite sprite = object.add(Sprite.class);
    sprite.texture = asset;
    sprite.pixelsPerUnit = pixelsPerUnit;
  }

  private float pixelsPerUnit(float otherwise) {
    for (Camera camera : cameras.active()) {
      if (camera.pixelsPerUnit > 0) {
        return camera.pixelsPerUnit;
      }
    }
    for (Sprite sprite : sprites.active()) {
      if (sprite.pixelsPerUnit > 0) {
        return sprite.pixelsPerUnit;
      }
    }
    return otherwise;
  }
}
