<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Words</name>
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
</context>
</TS>
