package dev.orrery.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.orrery.world.AssetPath;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads each image once, and owns the textures. */
final class Textures implements Disposable {
  private final Map<AssetPath, Texture> loaded = new HashMap<>();
  private final Set<AssetPath> unreadable = new HashSet<>();
  private final Texture white;

  Textures() {
    Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
    pixel.setColor(Color.WHITE);
    pixel.fill();
    white = new Texture(pixel);
    pixel.dispose();
  }

  /** Returns the texture with which plain colours are drawn. */
  Texture white() {
    return white;
  }

  /** Returns the texture of an image, or null if it cannot be loaded. */
  @Nullable Texture get(AssetPath path) {
    Texture texture = loaded.get(path);
    if (texture == null && !unreadable.contains(path)) {
      try {
        texture = new Texture(Gdx.files.internal(path.path()));
        loaded.put(path, texture);
      } catch (GdxRuntimeException e) {
        unreadable.add(path);
        Gdx.app.error(
            "Orrery",
            "The image \"%s\" is drawn in magenta. It must be a PNG, JPEG or BMP file in the working directory or on the class path: %s"
                .formatted(path.path(), e.getMessage()));
      }
    }
    return texture;
  }

  @Override
  public void dispose() {
    white.dispose();
    loaded.values().forEach(Texture::dispose);
    loaded.clear();
  }
}
