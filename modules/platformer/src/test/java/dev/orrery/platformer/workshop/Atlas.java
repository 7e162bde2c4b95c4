package dev.orrery.platformer.workshop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** All the sprites in one picture, and the text that names them in libGDX's atlas format. */
record Atlas(Picture picture, String text) {
  private static final int SIZE = 256;
  private static final String MARKERS =
      "coin gem beetle-walk frog-sit bat-fly spring lantern crate lift loose-rock beam sign plank";

  static Atlas pack() throws IOException {
    Picture sheet = new Picture(SIZE, SIZE);
    StringBuilder text = new StringBuilder("sprites.png\nsize: " + SIZE + ", " + SIZE + "\n");
    int x = 0;
    int y = 0;
    int nextRow = 0;
    for (Map.Entry<String, List<Picture>> sprite : sprites().entrySet()) {
      int index = 0;
      for (Picture frame : sprite.getValue()) {
        if (x + frame.width > SIZE) {
          x = 0;
          y = nextRow;
        }
        sheet = sheet.with(frame, x, y);
        text.append(sprite.getKey() + "\n  index: " + index++ + "\n");
        text.append("  bounds: " + x + ", " + y + ", " + frame.width + ", " + frame.height + "\n");
        x += frame.width + 1;
        nextRow = Math.max(nextRow, y + frame.height + 1);
      }
    }
    return new Atlas(sheet, text.toString());
  }

  /** Returns a row of tiles that stand for the prefabs in Tiled. The HUD uses the first two. */
  static Picture markers() throws IOException {
    Map<String, List<Picture>> sprites = sprites();
    List<Picture> tiles = new ArrayList<>();
    for (String name : MARKERS.split(" ", -1)) {
      Picture frame = sprites.get(name).get(0);
      tiles.add(
          new Picture(16, 16)
              .with(frame, (16 - frame.width) / 2, Math.max(0, (16 - frame.height) / 2)));
    }
    return Tileset.grid(tiles.size(), tiles);
  }

  private static Map<String, List<Picture>> sprites() throws IOException {
    Map<String, List<Picture>> sprites = new LinkedHashMap<>(new HeroFrames().all());
    sprites.putAll(Sketches.pictures("sprites.txt"));
    sprites.replaceAll(
        (name, frames) -> frames.stream().map(frame -> frame.outlined('k')).toList());
    sprites.putAll(Sketches.pictures("effects.txt"));
    sprites.put("puff", Scenery.puff());
    return sprites;
  }
}
