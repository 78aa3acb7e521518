// Qt's library is not built with ThreadSanitizer, which therefore cannot see how it hands work from one thread to
// another. The linker sends those calls through here, where each is declared.

#include <QEvent>
#include <QThreadPool>

#include <functional>

using Work = std::function<void()>;
using Call = QtPrivate::QSlotObjectBase;

void releaseAt(void* address) asm("__tsan_release");
void acquireAt(void* address) asm("__tsan_acquire");

void realStart(QThreadPool* pool, Work work, int priority) asm("__real__ZN11QThreadPool5startESt8functionIFvvEEi");
void start(QThreadPool* pool, Work work, int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
bool realWaitForDone(QThreadPool* pool, int milliseconds) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool waitForDone(QThreadPool* pool, int milliseconds) asm("__wrap__ZN11QThreadPool11waitForDoneEi");
bool realInvoke(QObject* receiver, Call* call, Qt::ConnectionType type, void* result) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invoke(QObject* receiver, Call* call, Qt::ConnectionType type, void* result) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

namespace {

bool beforeEvent(void** arguments)
{
    if (static_cast<const QEvent*>(arguments[1])->type() == QEvent::MetaCall)
        acquireAt(arguments[0]);
    return false;
}

const bool isRegistered = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

void start(QThreadPool* pool, Work work, int priority)
{
    auto* handed = new Work(std::move(work));
    releaseAt(handed);
    const auto run = [pool, handed] {
        acquireAt(handed);
        (*handed)();
        delete handed;
        releaseAt(pool);
    };
    realStart(pool, run, priority);
}

bool waitForDone(QThreadPool* pool, int milliseconds)
{
    const bool isDone = realWaitForDone(pool, milliseconds);
    acquireAt(pool);
    return isDone;
}

bool invoke(QObject* receiver, Call* call, Qt::ConnectionType type, void* result)
{
    releaseAt(receiver);
    return isRegistered && realInvoke(receiver, call, type, result);
}
