package dev.orrery.snapshot.net;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Loses a fifth of the packets, repeats a tenth, and holds each back for 2 to 7 frames. */
final class BadLink {
  private record Delayed(long due, Runnable delivery) {}

  private final Random random;
  private final List<Delayed> underWay = new ArrayList<>();
  private long frame;

  BadLink(long seed) {
    random = new Random(seed);
  }

  void carry(Runnable delivery) {
    int luck = random.nextInt(10);
    for (int copies = luck < 2 ? 0 : luck == 2 ? 2 : 1; copies > 0; copies--) {
      underWay.add(new Delayed(frame + 2 + random.nextInt(6), delivery));
    }
  }

  void nextFrame() {
    frame++;
    List<Delayed> due = underWay.stream().filter(packet -> packet.due() <= frame).toList();
    underWay.removeIf(packet -> packet.due() <= frame);
    due.forEach(packet -> packet.delivery().run());
  }
}
