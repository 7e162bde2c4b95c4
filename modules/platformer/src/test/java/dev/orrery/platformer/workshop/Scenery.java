package dev.orrery.platformer.workshop;

import static dev.orrery.platformer.workshop.Picture.CLEAR;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;

/** Draws what is too large to sketch by the pixel. Backgrounds repeat from left to right. */
final class Scenery {
  private static final int WIDTH = 384;
  private static final int HEIGHT = 384;

  private Scenery() {}

  /** Returns bands of colour from the top down, with a checked seam between them. */
  static Picture sky(String bands, int... tops) {
    return Picture.of(
        WIDTH,
        HEIGHT,
        (x, y) -> {
          int blur = (x + y) % 2 == 0 ? (x % 2 == 0 ? 6 : 2) : (x % 2 == 0 ? -6 : -2);
          return bands.charAt((int) IntStream.of(tops).filter(top -> y + blur >= top).count());
        });
  }

  static Picture clouds() {
    Picture large = balls("wwh", 72, 34, 14, 24, 10, 58, 25, 10, 44, 19, 13, 28, 16, 14);
    Picture small = balls("wwh", 44, 20, 8, 15, 7, 35, 15, 7, 21, 11, 10);
    return new Picture(WIDTH, HEIGHT)
        .with(large, 20, 160)
        .with(small, 140, 196)
        .with(large, 220, 100)
        .with(small, 300, 172)
        .with(small, 90, 70);
  }

  static Picture mountains() {
    return Picture.of(
        WIDTH,
        HEIGHT,
        (x, y) -> {
          double top = 246 - 42 * peak(x, 2, 0.1) - 18 * peak(x, 5, 0.3) - 3 * peak(x, 24, 0);
          boolean snow = y < 208 + 6 * peak(x, 32, 0);
          return y < top ? CLEAR : snow ? 'w' : 'm';
        });
  }

  static Picture hills() {
    return Picture.of(
        WIDTH,
        HEIGHT,
        (x, y) -> {
          double ground = 274 + 12 * wave(x, 2, 0.2) + 5 * wave(x, 5, 0.5);
          double firs = Math.max(0, wave(x, 3, 0.1) + 0.4) * 13 * peak(x, 48, 0);
          return y < ground - firs ? CLEAR : 'M';
        });
  }

  /** Returns rock that hangs from above and rises from below, and meets in pillars. */
  static Picture cavern(char letter, int count, double phase, int gap) {
    return Picture.of(
        WIDTH,
        HEIGHT,
        (x, y) -> {
          double pillar = 190 * StrictMath.pow(peak(x, 2, phase), 7);
          double roof =
              215
                  - gap
                  + pillar
                  + 34 * peak(x, count, phase) * peak(x, 3, phase)
                  + 5 * peak(x, 32, 0);
          double floor = 215 + gap - pillar - 30 * peak(x, count - 2, 0.4) * peak(x, 5, phase);
          return y < roof || y > floor ? letter : CLEAR;
        });
  }

  static Picture tree() {
    Picture trunk =
        Picture.of(
            62,
            78,
            (x, y) -> {
              int reach = 4 + Math.max(0, y - 70) / 2;
              int across = x - 31;
              boolean dark = across > 1 || y < 54 || (x * 5 + y / 4 * 3) % 7 == 0;
              return y < 30 || Math.abs(across) > reach ? CLEAR : dark ? 'd' : 'B';
            });
    Picture crown =
        balls(
            "lgGD", 62, 52, 31, 16, 16, 15, 24, 13, 47, 24, 13, 12, 38, 11, 50, 38, 11, 31, 35, 15);
    return trunk.with(crown, 0, 0).outlined('D');
  }

  static Picture bush() {
    return balls("lgGD", 34, 15, 17, 9, 9, 7, 12, 7, 27, 12, 7).outlined('D');
  }

  /** Returns a ring of smoke that widens and thins. */
  static List<Picture> puff() {
    return IntStream.range(0, 4)
        .mapToObj(
            frame -> {
              Picture ring = new Picture(22, 22);
              int radius = 4 - frame;
              Picture ball = balls("wwc", 9, 9, 4, 4, radius);
              for (int i = 0; i < 6; i++) {
                int reach = 3 + 2 * frame;
                ring =
                    ring.with(
                        ball,
                        7 + (int) (reach * wave(64 * i, 1, 0.25)),
                        7 + (int) (reach * wave(64 * i, 1, 0)));
              }
              return ring;
            })
        .toList();
  }

  /** Returns rings of faint light in one colour. */
  static BufferedImage glow(int rgb) {
    BufferedImage glow = new BufferedImage(72, 72, BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < 72; y++) {
      for (int x = 0; x < 72; x++) {
        int ring = (int) Math.max(0, 5 - StrictMath.hypot(x - 35.5, y - 35.5) / 9);
        glow.setRGB(x, y, (ring * 13) << 24 | rgb);
      }
    }
    return glow;
  }

  /** Draws overlapping balls, lit from the top left. Each is an x, a y and a radius. */
  private static Picture balls(String shades, int width, int height, int... balls) {
    return Picture.of(
        width,
        height,
        (x, y) -> {
          for (int i = balls.length - 3; i >= 0; i -= 3) {
            double across = (x - balls[i]) / (double) balls[i + 2];
            double down = (y - balls[i + 1]) / (double) balls[i + 2];
            if (StrictMath.hypot(across, down) < 0.97) {
              double ragged = 0.07 * ((x / 2 * 7 + y / 2 * 11) % 3);
              double dark = (StrictMath.hypot(across + 0.3, down + 0.55) + ragged) / 1.8;
              return shades.charAt(Math.min(shades.length() - 1, (int) (dark * shades.length())));
            }
          }
          return CLEAR;
        });
  }

  /** Goes from -1 to 1 and back, so many times across a background. */
  private static double wave(int x, int times, double phase) {
    return StrictMath.sin(2 * Math.PI * (phase + (double) x * times / WIDTH));
  }

  /** Goes from 0 to 1 and back in straight lines, so many times across a background. */
  private static double peak(int x, int times, double phase) {
    return 2 * Math.abs((phase + (double) x * times / WIDTH) % 1 - 0.5);
  }
}
