package dev.orrery.platformer.workshop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** Makes the game's pictures and sounds from the text files in src/test/resources/sketches. */
final class Workshop {
  private Workshop() {}

  /** Writes the folders art and sounds into a folder. */
  static void make(Path resources) throws IOException {
    makeArt(Files.createDirectories(resources.resolve("art")));
    Path sounds = Files.createDirectories(resources.resolve("sounds"));
    for (Map.Entry<String, List<String>> sound : Sketches.sections("sounds.txt").entrySet()) {
      Synthesizer.write(sound.getValue(), sounds.resolve(sound.getKey() + ".wav"));
    }
  }

  private static void makeArt(Path art) throws IOException {
    Map<Character, Integer> palette = Sketches.palette();
    Atlas atlas = Atlas.pack();
    Tileset meadow = new Tileset("lgG", "ebBd", "wAu");
    Map<String, Picture> pictures =
        Map.ofEntries(
            Map.entry("sprites", atlas.picture()),
            Map.entry("meadow-tiles", meadow.sheet()),
            Map.entry("cave-tiles", new Tileset("tTu", "SsNn", "yoO").sheet()),
            Map.entry("markers", Atlas.markers()),
            Map.entry("ledge", meadow.ledge()),
            Map.entry("island", meadow.island()),
            Map.entry("tree", Scenery.tree()),
            Map.entry("bush", Scenery.bush()),
            Map.entry("sky", Scenery.sky("Aah", 150, 226)),
            Map.entry("clouds", Scenery.clouds()),
            Map.entry("mountains", Scenery.mountains()),
            Map.entry("hills", Scenery.hills()),
            Map.entry("cave-air", Scenery.sky("nNV", 130, 250)),
            Map.entry("cave-far", Scenery.cavern('n', 11, 0.15, 62)),
            Map.entry("cave-near", Scenery.cavern('k', 7, 0.6, 112)));
    for (Map.Entry<String, Picture> picture : pictures.entrySet()) {
      Path file = art.resolve(picture.getKey() + ".png");
      ImageIO.write(picture.getValue().toImage(palette), "png", file.toFile());
    }
    ImageIO.write(Scenery.glow(palette.get('y')), "png", art.resolve("glow.png").toFile());
    Files.writeString(art.resolve("sprites.atlas"), atlas.text());
  }
}
