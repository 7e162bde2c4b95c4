package dev.orrery.benchmarks.creation;

import dev.orrery.managers.Updatable;
import dev.orrery.world.Component;
import java.util.Arrays;
import java.util.List;

/** Fifty component classes, since each manager needs its own. */
final class Parts {
  static final List<Class<? extends Part>> TYPES =
      Arrays.stream(Parts.class.getDeclaredClasses())
          .filter(type -> type.getSuperclass() == Part.class)
          .<Class<? extends Part>>map(type -> type.asSubclass(Part.class))
          .toList();

  private Parts() {}

  abstract static class Part extends Component implements Updatable {
    @Override
    public void update(float dt) {}
  }

  static final class P1 extends Part {}

  static final class P2 extends Part {}

  static final class P3 extends Part {}

  static final class P4 extends Part {}

  static final class P5 extends Part {}

  static final class P6 extends Part {}

  static final class P7 extends Part {}

  static final class P8 extends Part {}

  static final class P9 extends Part {}

  static final class P10 extends Part {}

  static final class P11 extends Part {}

  static final class P12 extends Part {}

  static final class P13 extends Part {}

  static final class P14 extends Part {}

  static final class P15 extends Part {}

  static final class P16 extends Part {}

  static final class P17 extends Part {}

  static final class P18 extends Part {}

  static final class P19 extends Part {}

  static final class P20 extends Part {}

  static final class P21 extends Part {}

  static final class P22 extends Part {}

  static final class P23 extends Part {}

  static final class P24 extends Part {}

  static final class P25 extends Part {}

  static final class P26 extends Part {}

  static final class P27 extends Part {}

  static final class P28 extends Part {}

  static final class P29 extends Part {}

  static final class P30 extends Part {}

  static final class P31 extends Part {}

  static final class P32 extends Part {}

  static final class P33 extends Part {}

  static final class P34 extends Part {}

  static final class P35 extends Part {}

  static final class P36 extends Part {}

  static final class P37 extends Part {}

  static final class P38 extends Part {}

  static final class P39 extends Part {}

  static final class P40 extends Part {}

  static final class P41 extends Part {}

  static final class P42 extends Part {}

  static final class P43 extends Part {}

  static final class P44 extends Part {}

  static final class P45 extends Part {}

  static final class P46 extends Part {}

  static final class P47 extends Part {}

  static final class P48 extends Part {}

  static final class P49 extends Part {}

  static final class P50 extends Part {}
}
