package dev.orrery.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataManagerTest {
  private Project project;

  @BeforeEach
  void createProject(@TempDir Path root) throws IOException {
    project = new Project(root);
  }

  @Test
  void accessorsRecordsAndColumnsSeeTheSameValues() throws Exception {
    project
        .write("game.Velocity", "@DataComponent public record Velocity(float x, float y) {}")
        .run(
            "game",
            """
            VelocityManager velocities = world.module(VelocityManager.class);
            assertThat(entities.manager(VelocityManager.TYPE)).isSameAs(velocities);
            entities.spawn(VelocityManager.TYPE, 3);
            long id = entities.spawn(ComponentSet.EMPTY);
            assertThat(velocities.setX(id, 1)).isFalse();
            assertThat(velocities.set(id, 1, 2)).isFalse();
            assertThat(velocities.has(id)).isFalse();
            velocities.add(id, 3, 4);
            assertThat(velocities.get(id)).isEqualTo(new Velocity(3, 4));
            assertThat(velocities.setY(id, 5)).isTrue();
            assertThat(velocities.get(id)).isEqualTo(new Velocity(3, 5));
            assertThat(velocities.set(id, 6, 7)).isTrue();
            assertThat(velocities.getY(id, -1)).isEqualTo(7);
            velocities.set(id, new Velocity(8, 9));
            entities.query(VelocityManager.TYPE).forEachChunk(chunk -> {
              for (int row = chunk.start(); row < chunk.end(); row++) {
                chunk.write(VelocityManager.X)[row] += chunk.read(VelocityManager.Y)[row];
              }
            });
            assertThat(velocities.getX(id)).isEqualTo(17);

            entities.destroy(id);
            entities.spawn(VelocityManager.TYPE);
            assertThat(velocities.getX(id, -1)).isEqualTo(-1);
            assertThat(velocities.setX(id, 1)).isFalse();
            assertThatThrownBy(() -> velocities.getX(id)).hasMessageContaining("game.Velocity");
            """);
  }

  @Test
  void fieldsMayHaveAnyType() throws Exception {
    project
        .write(
            "game.All",
            """
            @DataComponent record All(boolean a, byte b, short c, char d, int e, long f, double g,
                RunMode mode, @org.jspecify.annotations.Nullable String text, int[] numbers,
                Map<String, ? extends List<All>> map, List<String>[] lists, Class<?> kind) {}
            """)
        .run(
            "game",
            """
            AllManager all = world.module(AllManager.class);
            long id = entities.spawn(AllManager.TYPE);
            int[] numbers = {1};
            Map<String, List<All>> map = Map.of("k", List.of());
            all.set(id, true, (byte) 1, (short) 2, 'c', 3, 4, 5, RunMode.EDITOR, null, numbers,
                map, null, All.class);
            assertThat(all.get(id)).isEqualTo(new All(true, (byte) 1, (short) 2, 'c', 3, 4, 5,
                RunMode.EDITOR, null, numbers, map, null, All.class));
            Column<Map<String, ? extends List<All>>[]> column = AllManager.MAP;
            assertThat(column).hasToString("All.map");
            """);
    assertThat(project.generated.resolve("game/AllManager.java"))
        .content()
        .contains("@Nullable String getText(long id)");
  }

  @Test
  void fieldsMayBeNamedLikeTheManagersOwnMembers() throws Exception {
    project
        .write(
            "game.Odd",
            """
            @DataComponent record Odd(long id, int place, int rows, int type, int get, int has,
                int value, int fallback, int maxHp, int cost$) {}
            @DataComponent record Box(Object content) {}
            @DataComponent record Link(Link next) {}
            @DataComponent record Character(char letter) {}
            @DataComponent record Column(int height) {}
            """)
        .run(
            "game",
            """
            OddManager odd = world.module(OddManager.class);
            long id = entities.spawn(BoxManager.TYPE);
            odd.add(id, 100, 1, 2, 3, 4, 5, 6, 7, 8, 9);
            odd.setId(id, 200);
            assertThat(odd.get(id)).isEqualTo(new Odd(200, 1, 2, 3, 4, 5, 6, 7, 8, 9));
            assertThat(OddManager.TYPE_COLUMN).hasToString("Odd.type");
            assertThat(OddManager.MAX_HP).hasToString("Odd.maxHp");
            world.module(BoxManager.class).set(id, new Box("cat"));
            assertThat(world.module(BoxManager.class).getContent(id)).isEqualTo("cat");
            """);
  }

  @Test
  void nestedAndEmptyRecordsGetManagersEvenInTheDefaultPackage() throws Exception {
    project
        .write(
            "Outer",
            """
            class Outer {
              @DataComponent(group = "ui") record Frozen() {}
              interface Deep { @DataComponent(managerName = "Ice") record Frozen(int depth) {} }
            }
            """)
        .run(
            "",
            """
            long id = entities.spawn(Ice.TYPE);
            world.module(FrozenManager.class).add(id);
            assertThat(world.module(FrozenManager.class).get(id)).isEqualTo(new Outer.Frozen());
            assertThat(world.module(FrozenManager.class).group()).isEqualTo("ui");
            assertThat(world.module(Ice.class).group()).isEqualTo("core");
            create(new DefaultRegistrations()).close();
            """);
  }

  @Test
  void theWidestRecordStillGetsAManager() throws Exception {
    String fields =
        IntStream.range(0, 127).mapToObj(i -> "long f" + i).collect(Collectors.joining(", "));
    project
        .write("game.Wide", "@DataComponent record Wide(" + fields + ") {}")
        .run(
            "game",
            """
            long id = entities.spawn(WideManager.TYPE);
            world.module(WideManager.class).setF126(id, 5);
            assertThat(world.module(WideManager.class).require(id).f126()).isEqualTo(5);
            """);
  }

  @Test
  void fieldAccessorsFireHooksAndStampOnlyTheirRow() throws Exception {
    project
        .write(
            "game.Heat",
            """
            @DataComponent(trackChanges = true) record Heat(int degrees) {}
            @Registered class Log extends WorldModule implements Hook<Heat> {
              final List<String> lines = new ArrayList<>();
              public void onAdd(long id, Heat heat) { lines.add("add " + heat.degrees()); }
              public void onChange(long id, Heat heat) { lines.add("change " + heat.degrees()); }
            }
            """)
        .run(
            "game",
            """
            HeatManager heat = world.module(HeatManager.class);
            long[] ids = entities.spawn(ComponentSet.EMPTY, 2);
            heat.add(ids[0], 1);
            heat.add(ids[1], 2);
            Query changed = entities.query().changed(HeatManager.TYPE);
            changed.forEach(id -> {});
            heat.setDegrees(ids[1], 3);
            List<Long> seen = new ArrayList<>();
            changed.forEach(seen::add);
            assertThat(seen).containsExactly(ids[1]);
            assertThat(world.module(Log.class).lines).containsExactly("add 1", "add 2", "change 3");
            """);
  }
}
