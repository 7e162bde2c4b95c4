package dev.orrery.scene.property;

import dev.orrery.scene.spi.value.Reflection;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Finds the fields of a class that hold what Guice gave it: those marked {@code @Inject}, and those
 * that are assigned an injected parameter, unchanged. Reflection cannot see where a parameter ends
 * up, so this reads the class file.
 */
final class InjectedFields {
  private static final Set<String> NULL_CHECKS = Set.of("requireNonNull", "checkNotNull");

  private final List<Class<?>> lineage;
  private final List<Executable> injectionPoints;
  private final Set<Type> parameterTypes = new HashSet<>();
  private final Set<String> assigned = new HashSet<>();
  private final Set<String> unreadable = new HashSet<>();
  private boolean traced;

  InjectedFields(Class<?> type) {
    lineage = Reflection.lineage(type);
    injectionPoints =
        lineage.stream()
            .flatMap(
                each ->
                    Stream.<Executable>concat(
                        Stream.of(each.getDeclaredConstructors()),
                        Stream.of(each.getDeclaredMethods())))
            .filter(InjectedFields::isMarked)
            .toList();
    injectionPoints.forEach(
        point -> parameterTypes.addAll(List.of(point.getGenericParameterTypes())));
  }

  static boolean isMarked(AnnotatedElement member) {
    return member.isAnnotationPresent(jakarta.inject.Inject.class)
        || member.isAnnotationPresent(com.google.inject.Inject.class);
  }

  boolean hasInjectionPoints() {
    return !injectionPoints.isEmpty();
  }

  /** Returns whether a field is assigned an injected parameter. */
  boolean isFromParameter(Field field) {
    if (injectionPoints.isEmpty()) {
      return false;
    }
    if (!traced) {
      traced = true;
      injectionPoints.forEach(this::trace);
    }
    // A class that was generated in memory has no file, and there only the type can tell.
    return assigned.contains(field.getDeclaringClass().getName() + "." + field.getName())
        || (!unreadable.isEmpty() && parameterTypes.contains(field.getGenericType()));
  }

  private void trace(Executable point) {
    BitSet all = new BitSet();
    all.set(0, point.getParameterCount());
    if (point instanceof Method method) {
      trace(
          point.getDeclaringClass(),
          method.getName(),
          org.objectweb.asm.Type.getMethodDescriptor(method),
          all,
          0);
    } else {
      trace(
          point.getDeclaringClass(),
          "<init>",
          org.objectweb.asm.Type.getConstructorDescriptor((Constructor<?>) point),
          all,
          0);
    }
  }

  /**
   * Follows the given parameters of one method into fields, and into calls such as {@code
   * super(...)}.
   */
  private void trace(Class<?> type, String name, String descriptor, BitSet given, int depth) {
    ClassNode file = depth > 10 ? null : read(type);
    for (MethodNode method : file == null ? List.<MethodNode>of() : file.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        Parameters values =
            new Parameters(descriptor, (method.access & Opcodes.ACC_STATIC) != 0, given);
        Frame<SourceValue>[] frames = analyze(type, method, values);
        for (int i = 0; i < frames.length; i++) {
          if (frames[i] != null) {
            visit(method.instructions.get(i), frames[i], values, depth);
          }
        }
      }
    }
  }

  private void visit(
      AbstractInsnNode instruction, Frame<SourceValue> frame, Parameters values, int depth) {
    int top = frame.getStackSize() - 1;
    if (instruction instanceof FieldInsnNode put
        && put.getOpcode() == Opcodes.PUTFIELD
        && values.isInjected(frame.getStack(top))) {
      Class<?> owner = find(put.owner);
      for (Field field : owner == null ? List.<Field>of() : Reflection.instanceFields(owner)) {
        if (field.getName().equals(put.name)) {
          assigned.add(field.getDeclaringClass().getName() + "." + put.name);
        }
      }
    } else if (instruction instanceof MethodInsnNode call) {
      int count = org.objectweb.asm.Type.getArgumentCount(call.desc);
      BitSet passed = new BitSet();
      for (int i = 0; i < count; i++) {
        passed.set(i, values.isInjected(frame.getStack(top - count + 1 + i)));
      }
      Class<?> owner = find(call.owner);
      if (owner != null && !passed.isEmpty()) {
        trace(owner, call.name, call.desc, passed, depth + 1);
      }
    }
  }

  private @Nullable Class<?> find(String internalName) {
    return lineage.stream()
        .filter(each -> org.objectweb.asm.Type.getInternalName(each).equals(internalName))
        .findFirst()
        .orElse(null);
  }

  private @Nullable ClassNode read(Class<?> type) {
    try (InputStream in =
        type.getResourceAsStream("/" + org.objectweb.asm.Type.getInternalName(type) + ".class")) {
      if (in == null) {
        unreadable.add(type.getName());
        return null;
      }
      byte[] bytes = in.readAllBytes();
      // ASM refuses the version number of a JDK that is newer than itself.
      ByteBuffer.wrap(bytes).putInt(4, Opcodes.V17);
      ClassNode file = new ClassNode();
      new ClassReader(bytes).accept(file, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Frame<SourceValue>[] analyze(Class<?> type, MethodNode method, Parameters values) {
    try {
      return new Analyzer<>(values).analyze(org.objectweb.asm.Type.getInternalName(type), method);
    } catch (AnalyzerException e) {
      throw new IllegalStateException(
          "The class file of " + type.getName() + " cannot be read.", e);
    }
  }

  /** Marks the injected parameters, and keeps the mark through copies, casts and null checks. */
  private static final class Parameters extends SourceInterpreter {
    private final Set<AbstractInsnNode> mark =
        Set.of(new org.objectweb.asm.tree.InsnNode(Opcodes.NOP));
    private final BitSet locals = new BitSet();

    Parameters(String descriptor, boolean isStatic, BitSet given) {
      super(Opcodes.ASM9);
      org.objectweb.asm.Type[] types = org.objectweb.asm.Type.getArgumentTypes(descriptor);
      for (int i = 0, local = isStatic ? 0 : 1; i < types.length; local += types[i++].getSize()) {
        locals.set(local, given.get(i));
      }
    }

    boolean isInjected(SourceValue value) {
      return value.insns.equals(mark);
    }

    @Override
    public SourceValue newParameterValue(
        boolean isInstanceMethod, int local, org.objectweb.asm.Type type) {
      return locals.get(local) ? new SourceValue(type.getSize(), mark) : newValue(type);
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
      return value;
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
      return instruction.getOpcode() == Opcodes.CHECKCAST
          ? value
          : super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue naryOperation(
        AbstractInsnNode instruction, List<? extends SourceValue> arguments) {
      return instruction instanceof MethodInsnNode call
              && NULL_CHECKS.contains(call.name)
              && !arguments.isEmpty()
          ? arguments.get(0)
          : super.naryOperation(instruction, arguments);
    }
  }
}
