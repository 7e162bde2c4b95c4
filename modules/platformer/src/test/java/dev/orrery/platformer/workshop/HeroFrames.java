package dev.orrery.platformer.workshop;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Puts the fox's frames together from a head, a body, a tail and legs. */
final class HeroFrames {
  private final Map<String, List<Picture>> parts;

  HeroFrames() throws IOException {
    parts = Sketches.pictures("hero.txt");
  }

  Map<String, List<Picture>> all() {
    Picture up = pose(0, 0, 0, 0, 0);
    Picture down = pose(0, 0, 1, 0, 1);
    Picture blink = pose(1, 0, 1, 0, 1);
    Map<String, List<Picture>> clips = new TreeMap<>();
    clips.put("hero-idle", List.of(up, up, down, down, up, up, blink, down));
    clips.put(
        "hero-run",
        List.of(
            pose(0, 2, 2, 1, -1),
            pose(0, 1, 2, 2, 0),
            pose(0, 1, 4, 3, 1),
            pose(0, 2, 2, 4, -1),
            pose(0, 1, 2, 5, 0),
            pose(0, 1, 4, 6, 1)));
    clips.put("hero-jump", List.of(pose(0, 0, 3, 7, -1)));
    clips.put("hero-fall", List.of(pose(0, 2, 1, 8, 0), pose(0, 1, 0, 8, 0)));
    clips.put("hero-hurt", List.of(pose(2, 2, 4, 8, 0)));
    clips.put("hero-cheer", List.of(pose(1, 2, 0, 8, -1), pose(1, 0, 1, 0, 1)));
    return clips;
  }

  /** Takes the number of each part, and how many pixels the head sinks. */
  private Picture pose(int head, int body, int tail, int legs, int sink) {
    int lift = Math.min(sink, 0);
    return new Picture(20, 18)
        .with(parts.get("tail").get(tail), 0, 9 + lift)
        .with(parts.get("legs").get(legs), 5, 16 + lift)
        .with(parts.get("body").get(body), 4, 12 + lift)
        .with(parts.get("head").get(head), 5, 2 + sink);
  }
}
