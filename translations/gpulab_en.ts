<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n thread(s)</source>
        <translation>
            <numerusform>%n thread</numerusform>
            <numerusform>%n threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Median %1, quartiles %2 to %3, %n run(s)</source>
        <translation>
            <numerusform>Median %1, quartiles %2 to %3, %n run</numerusform>
            <numerusform>Median %1, quartiles %2 to %3, %n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) verified</source>
        <translation>
            <numerusform>%n result verified</numerusform>
            <numerusform>%n results verified</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) in one row of “%1”</source>
        <translation>
            <numerusform>%Ln element in one row of “%1”</numerusform>
            <numerusform>%Ln elements in one row of “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) in one column of “%1”</source>
        <translation>
            <numerusform>%Ln element in one column of “%1”</numerusform>
            <numerusform>%Ln elements in one column of “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln element(s) of “%1”</source>
        <translation>
            <numerusform>%Ln element of “%1”</numerusform>
            <numerusform>%Ln elements of “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>bank %1 must give %Ln word(s), so it takes %2</source>
        <translation>
            <numerusform>bank %1 must give %Ln word, so it takes %2</numerusform>
            <numerusform>bank %1 must give %Ln words, so it takes %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln load(s) a warp</source>
        <translation>
            <numerusform>%Ln load a warp</numerusform>
            <numerusform>%Ln loads a warp</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln global load(s)</source>
        <translation>
            <numerusform>%Ln global load</numerusform>
            <numerusform>%Ln global loads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shared read(s)</source>
        <translation>
            <numerusform>%Ln shared read</numerusform>
            <numerusform>%Ln shared reads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln barrier wait(s)</source>
        <translation>
            <numerusform>%Ln barrier wait</numerusform>
            <numerusform>%Ln barrier waits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sector(s)</source>
        <translation>
            <numerusform>%Ln sector</numerusform>
            <numerusform>%Ln sectors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pass(es)</source>
        <translation>
            <numerusform>%Ln pass</numerusform>
            <numerusform>%Ln passes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>splits %Ln time(s)</source>
        <translation>
            <numerusform>splits %Ln time</numerusform>
            <numerusform>splits %Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s)</source>
        <comment>in each group</comment>
        <translation>
            <numerusform>%Ln thread</numerusform>
            <numerusform>%Ln threads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln block(s)</source>
        <translation>
            <numerusform>%Ln block</numerusform>
            <numerusform>%Ln blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln register(s)</source>
        <translation>
            <numerusform>%Ln register</numerusform>
            <numerusform>%Ln registers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s) of block %1</source>
        <translation>
            <numerusform>%Ln thread of block %1</numerusform>
            <numerusform>%Ln threads of block %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 update(s) %2 atomically</source>
        <translation>
            <numerusform>%1 updates %2 atomically</numerusform>
            <numerusform>%1 update %2 atomically</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) %2 and write(s) %3</source>
        <translation>
            <numerusform>%1 reads %2 and writes %3</numerusform>
            <numerusform>%1 read %2 and write %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) %2</source>
        <translation>
            <numerusform>%1 reads %2</numerusform>
            <numerusform>%1 read %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) %2</source>
        <translation>
            <numerusform>%1 writes %2</numerusform>
            <numerusform>%1 write %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 come(s) to the barrier</source>
        <translation>
            <numerusform>%1 comes to the barrier</numerusform>
            <numerusform>%1 come to the barrier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 set(s) %2</source>
        <translation>
            <numerusform>%1 sets %2</numerusform>
            <numerusform>%1 set %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 end(s)</source>
        <translation>
            <numerusform>%1 ends</numerusform>
            <numerusform>%1 end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 run(s) line %2</source>
        <translation>
            <numerusform>%1 runs line %2</numerusform>
            <numerusform>%1 run line %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) past the end of %2</source>
        <translation>
            <numerusform>%1 reads past the end of %2</numerusform>
            <numerusform>%1 read past the end of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) past the end of %2</source>
        <translation>
            <numerusform>%1 writes past the end of %2</numerusform>
            <numerusform>%1 write past the end of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 read(s) before the start of %2</source>
        <translation>
            <numerusform>%1 reads before the start of %2</numerusform>
            <numerusform>%1 read before the start of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 write(s) before the start of %2</source>
        <translation>
            <numerusform>%1 writes before the start of %2</numerusform>
            <numerusform>%1 write before the start of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thread(s) of this warp went another way.</source>
        <translation>
            <numerusform>%Ln thread of this warp went another way.</numerusform>
            <numerusform>%Ln threads of this warp went another way.</numerusform>
        </translation>
    </message>
</context>
</TS>
